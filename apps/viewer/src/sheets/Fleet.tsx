import { Sheet as Rows, type Vessel } from 'enfilade/combat';
import type { Snapshot } from 'enfilade/engine';
import { useEffect, useMemo, useRef, type ReactNode } from 'react';
import { vesselsOf, type Strength } from '../map/board.ts';
import type { Session } from '../shell/session.ts';
import { SideMark, useLiveries } from '../shell/sides.tsx';
import { Bar } from './BoxRow.tsx';
import { sheetOf } from './sheet.ts';
import { Sheet } from './Sheet.tsx';

/** A ship at a glance: its hull, or else all its shields and boxes together. */
function strengthOf(state: Snapshot, vessel: Vessel, built: Vessel): Strength {
  if (vessel.hull !== undefined)
    return { left: vessel.hull, of: Math.max(vessel.hull, built.hull ?? 0) };
  const rows = state.get(Rows, vessel);
  const sum = (field: keyof Strength): number => rows.reduce((all, row) => all + row[field], 0);
  return { left: sum('left'), of: sum('of') };
}

interface Props {
  readonly session: Session;
  readonly state: Snapshot;
}

/** Every ship in a line, and the sheet of the chosen one. */
export function Fleet({ session, state }: Props): ReactNode {
  const { story, ship } = session.view;
  const liveryOf = useLiveries();
  const fleet = useMemo(() => vesselsOf(story.replay.at(0)), [story]);
  const vessels = vesselsOf(state).map((vessel, at) => ({ vessel, built: fleet[at] ?? vessel }));
  const chosen = vessels.find(({ vessel }) => vessel.id === ship);
  const roster = useRef<HTMLUListElement>(null);
  useEffect(() => {
    roster.current?.querySelector('[aria-pressed=true]')?.scrollIntoView({ block: 'nearest' });
  }, [ship]);
  if (!chosen)
    return <p className="opening">Without its ruleset, the page has no sheets for this battle.</p>;

  return (
    <>
      <ul className="roster" ref={roster}>
        {vessels.map(({ vessel, built }) => (
          <li key={vessel.id} className={liveryOf(vessel.side).ink}>
            <button
              aria-pressed={vessel.id === ship}
              className={vessel.destroyed ? 'gone' : ''}
              onClick={() => session.choose(vessel.id)}
            >
              <SideMark side={vessel.side} />
              <span className="name">{vessel.id}</span>
              <span className="about">{vessel.side}</span>
              {vessel.destroyed ? (
                <span className="status lost">destroyed</span>
              ) : (
                <Bar {...strengthOf(state, vessel, built)} />
              )}
            </button>
          </li>
        ))}
      </ul>
      <div className={`scroller ${liveryOf(chosen.vessel.side).ink}`} tabIndex={0}>
        <h3 className="sheet-name">
          <SideMark side={chosen.vessel.side} />
          <span className="name">{chosen.vessel.id}</span>
        </h3>
        <Sheet
          vessel={chosen.vessel}
          sheet={sheetOf(state, chosen.vessel, chosen.built)}
          onAsk={(lost) => session.askAbout(chosen.vessel.id, lost)}
        />
      </div>
    </>
  );
}
