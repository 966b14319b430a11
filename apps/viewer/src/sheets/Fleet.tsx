import { strengthOf } from 'enfilade/combat';
import type { Snapshot } from 'enfilade/engine';
import { useEffect, useRef, type ReactNode } from 'react';
import { vesselsOf } from '../map/board.ts';
import type { Session } from '../shell/session.ts';
import { SideMark, useLiveries } from '../shell/sides.tsx';
import { Bar } from './BoxRow.tsx';
import { sheetOf } from './sheet.ts';
import { Sheet } from './Sheet.tsx';

interface Props {
  readonly session: Session;
  readonly state: Snapshot;
}

/** Every ship in a line, and the sheet of the chosen one. */
export function Fleet({ session, state }: Props): ReactNode {
  const { ship } = session.view;
  const liveryOf = useLiveries();
  const vessels = vesselsOf(state);
  const chosen = vessels.find((vessel) => vessel.id === ship);
  const roster = useRef<HTMLUListElement>(null);
  useEffect(() => {
    roster.current?.querySelector('[aria-pressed=true]')?.scrollIntoView({ block: 'nearest' });
  }, [ship]);
  if (!chosen)
    return <p className="opening">Without its ruleset, the page has no sheets for this battle.</p>;

  return (
    <>
      <ul className="roster" ref={roster}>
        {vessels.map((vessel) => (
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
                <Bar {...strengthOf(state, vessel)} />
              )}
            </button>
          </li>
        ))}
      </ul>
      <div className={`scroller ${liveryOf(chosen.side).ink}`} tabIndex={0}>
        <h3 className="sheet-name">
          <SideMark side={chosen.side} />
          <span className="name">{chosen.id}</span>
        </h3>
        <Sheet
          vessel={chosen}
          sheet={sheetOf(state, chosen)}
          onAsk={(lost) => session.askAbout(chosen.id, lost)}
        />
      </div>
    </>
  );
}
