import { useState, type ReactNode } from 'preact/compat';
import { showAddress } from '../shell/address.ts';
import { examples } from './examples.ts';
import { WORKED } from './listed.ts';

/** So that Back from an example finds the fold as it was left. */
let wasOpen = false;

function Cards(): ReactNode {
  return Object.entries(WORKED).map(([example, shows]) => {
    const { title, rules = [] } = examples().find(({ name }) => name === example) ?? {};
    return (
      <li key={example}>
        <a href={showAddress({ example })}>
          <strong>{shows}</strong>
          <span className="about">{title}</span>
          <span className="tags">
            {rules.map((rule) => (
              <span key={rule} className="tag">
                {rule}
              </span>
            ))}
          </span>
        </a>
      </li>
    );
  });
}

/** The examples to watch, behind a fold. Their files are read only once it is opened. */
export function Worked(): ReactNode {
  const [open, setOpen] = useState(wasOpen);
  return (
    <details open={open} onToggle={({ currentTarget }) => setOpen((wasOpen = currentTarget.open))}>
      <summary>
        <h2>Worked examples</h2>{' '}
        <span className="hint">Watch a rule at work, and ask why of any roll.</span>
      </summary>
      <ul className="examples">{open && <Cards />}</ul>
    </details>
  );
}
