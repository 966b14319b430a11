import { hasFleet, lastTurnSetIn } from '#internal/combat';
import { capitalised, Clock, nameOf, VictoryProgress } from 'enfilade/combat';
import type { GoalProgress, SideProgress } from 'enfilade/combat';
import type { Rulebook, Snapshot } from 'enfilade/engine';
import { useMemo, type ReactNode } from 'preact/compat';
import { vesselsOf } from '../map/board.ts';
import { Meter } from '../sheets/Meter.tsx';
import { SideMark, useSideStyles } from './sides.tsx';

/** `Destroy: Anvil`, with the ship by its name. */
function goalInWords(state: Snapshot, { goal, ship }: GoalProgress): string {
  const named = ship !== undefined && goal.endsWith(` ${ship}`);
  return capitalised(named ? `${goal.slice(0, -ship.length - 1)}: ${nameOf(state, ship)}` : goal);
}

/** A goal that holds only when time is up is no nearer than the share of the time that has gone. */
const nearness = ({ progress, atEnd }: GoalProgress, timeGone: number): number =>
  atEnd && progress < 1 ? progress * timeGone : progress;

function Line({ words, progress }: { words: string; progress: number | undefined }): ReactNode {
  const percent = Math.min(99, Math.round(100 * (progress ?? 0)));
  return (
    <li>
      <span>{words}</span> <Meter left={progress ?? 0} of={1} />{' '}
      <b>{progress === undefined ? '?' : progress >= 1 ? 'met' : `${percent}%`}</b>
    </li>
  );
}

type SideProps = SideProgress & { readonly state: Snapshot; readonly timeGone: number };

function Side({ state, timeGone, side, goals, enemyBeaten }: SideProps): ReactNode {
  // With no enemy in a view, there may still be one that it does not show.
  const isKnown = state.viewer === undefined || vesselsOf(state).some((it) => it.side !== side);
  return (
    <div className={`side ${useSideStyles()(side).ink}`}>
      <strong>
        <SideMark side={side} /> <span className="name">{side}</span>
      </strong>
      <ul aria-label={`Goals of ${side}`}>
        {goals.map((goal, at) => (
          <Line key={at} words={goalInWords(state, goal)} progress={nearness(goal, timeGone)} />
        ))}
        <Line
          words={goals.length ? 'Or beat every enemy' : 'Beat every enemy'}
          progress={isKnown ? enemyBeaten : undefined}
        />
      </ul>
    </div>
  );
}

/** What each side plays for and how near it is, as far as the state shows. */
export function Goals({ state, rulebook }: { state: Snapshot; rulebook: Rulebook }): ReactNode {
  const sides = useMemo(
    () => (hasFleet(state) ? state.get(VictoryProgress, undefined) : []),
    [state],
  );
  if (!sides.length) return null;
  const last = lastTurnSetIn(rulebook);
  const { called: period = 'Turn', turn = 1 } = state.get(Clock, undefined) ?? {};
  const timeGone = last ? (turn - 1) / last : 0;
  return (
    <section className="panel goals" aria-label="Goals">
      <details open>
        <summary>
          <h2>Goals</h2>{' '}
          {last && (
            <span className="hint">
              {period} {last} is the last
            </span>
          )}
        </summary>
        <div tabIndex={0}>
          {sides.map((each) => (
            <Side key={each.side} state={state} timeGone={timeGone} {...each} />
          ))}
        </div>
      </details>
    </section>
  );
}
