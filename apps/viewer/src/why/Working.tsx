import type { Reckoning } from 'enfilade/engine';
import { tellReckoning } from 'enfilade/scenario';
import type { ReactNode } from 'preact/compat';

/** Values with their working: each modifier on a line, beside its rule and clause. */
export function Working({ reckonings }: { readonly reckonings: readonly Reckoning[] }): ReactNode {
  if (!reckonings.length) return null;
  return (
    <ul className="working">
      {reckonings
        .flatMap((each) => tellReckoning(each, 0))
        .map(({ text, aside, depth }, at) => (
          <li key={at} className={depth ? '' : 'total'} style={{ paddingLeft: 10 * depth }}>
            <span>{text}</span>
            {aside && <cite>{aside}</cite>}
          </li>
        ))}
    </ul>
  );
}
