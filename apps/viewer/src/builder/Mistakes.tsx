import { describeSchema, type Problem } from 'enfilade/engine';
import type { ReactNode } from 'preact/compat';
import { inWords, problemInWords } from '../forms/wording.ts';
import { LinkButton } from '../shell/buttons.tsx';
import type { Chosen } from './chosen.ts';
import type { BattleDraft } from './draft.ts';
import { shipLabel } from './fleet.ts';

interface Props {
  readonly draft: BattleDraft;
  readonly chosen: Chosen;
  readonly problems: readonly Problem[];
  edit(ship: number): void;
}

/** Every mistake that keeps the battle from being played, whether or not its field is in sight. */
export function Mistakes({ draft, chosen, problems, edit }: Props): ReactNode {
  const tell = ({ path, message }: Problem): ReactNode => {
    const [top, at, ...rest] = path;
    if (typeof at === 'number') {
      const [ship, rule] = [draft.ships[at], chosen.bare[at]];
      if (top === 'ships' && ship)
        return (
          <>
            <LinkButton onClick={() => edit(at)}>{shipLabel(ship)}</LinkButton>:{' '}
            {problemInWords(chosen.ship, { path: rest, message })}
          </>
        );
      if (top === 'rules' && rule) {
        const options = rule.options ? describeSchema(rule.options) : { takes: [] };
        return `${inWords(rule.id)}: ${problemInWords(options, { path: rest.slice(1), message })}`;
      }
    }
    return problemInWords(chosen.heading, { path, message });
  };
  // An empty fleet blocks Play too, but is not shown as a mistake.
  const told = problems.filter(({ path }) => draft.ships.length || path[0] !== 'ships');
  if (!told.length) return null;
  return (
    <ul className="mistakes" aria-label="Mistakes" tabIndex={0}>
      {told.map((problem, at) => (
        <li key={at} className="reason bad">
          {tell(problem)}
        </li>
      ))}
    </ul>
  );
}
