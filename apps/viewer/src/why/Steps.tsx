import type { Illustration } from 'enfilade/combat';
import type { ReactNode } from 'preact/compat';

/** A row of a table, or any other procedure, with what came of each of its steps. */
export function Steps({ title, hint, steps }: Extract<Illustration, { kind: 'steps' }>): ReactNode {
  return (
    <figure className="chart-row">
      <figcaption>
        <b>{title}</b>
        {hint && <span className="hint">{hint}</span>}
      </figcaption>
      <ol>
        {steps.map(({ mark, name, fate, result }, at) => (
          <li key={at} className={fate}>
            <span className="letter">{mark}</span>
            <span className="name">{name}</span>
            {result ? <b>{result}</b> : fate === 'passed' && <i>passed</i>}
          </li>
        ))}
      </ol>
    </figure>
  );
}
