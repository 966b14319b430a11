import { hasFleet } from '#internal/combat';
import { expectedVessels, playerOf, vesselsShown } from 'enfilade/combat';
import { byId, type Snapshot } from 'enfilade/engine';
import { useState, type ReactNode } from 'preact/compat';
import { vesselsOf } from '../map/board.ts';
import { IconButton } from '../shell/buttons.tsx';
import type { Session } from '../shell/session.ts';
import { commandAt } from '../story/story.ts';
import { lossesIn } from '../story/losses.ts';
import { Printed } from './Printed.tsx';
import { Roster } from './Roster.tsx';
import { isFound } from './search.ts';
import { Sheet } from './Sheet.tsx';

/** A shorter list needs no search. */
const LEAST_SEARCHED = 8;

interface Props {
  readonly session: Session;
  readonly state: Snapshot;
}

/** Every ship in a line, and the sheet of the chosen one, with its latest losses marked. */
export function Fleet({ session, state }: Props): ReactNode {
  const { ship, story } = session.view;
  const [sought, seek] = useState('');
  if (!hasFleet(state)) {
    return <p className="opening">Without its ruleset, the page has no sheets for this battle.</p>;
  }

  const present = vesselsOf(state);
  const chosen = ship === undefined ? undefined : byId(present, ship);
  const all = [...vesselsShown(state), ...expectedVessels(state)];
  const found = all.filter((it) => isFound(sought, [it.id, it.name, it.side, playerOf(it)]));
  const events = commandAt(story.replay, state.position)?.events ?? [];

  return (
    <>
      {(sought || all.length >= LEAST_SEARCHED) && (
        <input
          className="search"
          type="search"
          aria-label="Find a ship"
          placeholder="Find a ship or a side"
          value={sought}
          onChange={({ currentTarget }) => seek(currentTarget.value)}
          onKeyDown={({ key }) => {
            const first = found.find(({ arrives }) => arrives === undefined);
            if (key === 'Enter' && first) session.choose(first.id);
          }}
        />
      )}
      {!found.length && <p className="opening">No ship has that name or side.</p>}
      <Roster state={state} vessels={found} chosen={ship} onChoose={(id) => session.choose(id)} />
      <div className="scroller" tabIndex={0}>
        <IconButton
          className="print"
          icon="print"
          label="Print the sheets of the ships listed"
          onClick={() => print()}
        />
        {chosen ? (
          <Sheet
            state={state}
            vessel={chosen}
            withTargets
            rulebook={story.replay.rulebook}
            crossed={lossesIn(story.replay, events)}
            onAsk={(lost) => session.askAbout(chosen.id, lost)}
          />
        ) : (
          <p className="hint">Choose a ship to see its sheet.</p>
        )}
      </div>
      <Printed
        session={session}
        state={state}
        vessels={found.filter((each) => present.includes(each))}
      />
    </>
  );
}
