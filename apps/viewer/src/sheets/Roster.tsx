import { nameOf, playerOf, strengthOf, type Vessel } from 'enfilade/combat';
import type { Snapshot } from 'enfilade/engine';
import { useEffect, useRef, type ReactNode } from 'preact/compat';
import { SideMark, useSideStyles } from '../shell/sides.tsx';
import { Meter } from './Meter.tsx';

/** Why a ship is not in the fight, if it is not. */
function absence({ destroyed, withdrawn, surrendered, arrives }: Vessel): string | undefined {
  if (destroyed) return 'destroyed';
  if (arrives !== undefined) return `due in turn ${arrives}`;
  return withdrawn ? 'withdrawn' : surrendered && 'surrendered';
}

interface Props {
  readonly state: Snapshot;
  readonly vessels: readonly Vessel[];
  readonly chosen: string | undefined;
  onChoose(ship: string): void;
}

/** Ships in a list, each with its whole name. */
export function Roster({ state, vessels, chosen, onChoose }: Props): ReactNode {
  const styleOf = useSideStyles();
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => {
    // Only the list may scroll: scrollIntoView would take a phone's whole page along.
    const row = list.current?.querySelector<HTMLElement>('[aria-pressed=true]');
    if (!list.current || !row) return;
    const { scrollTop, clientHeight } = list.current;
    const least = row.offsetTop + row.offsetHeight - clientHeight;
    list.current.scrollTop = Math.min(row.offsetTop, Math.max(least, scrollTop));
  }, [chosen]);

  return (
    <ul className="roster" ref={list}>
      {vessels.map((vessel) => {
        const { id, side, destroyed, hidden, arrives } = vessel;
        const away = absence(vessel);
        return (
          <li key={id} className={styleOf(side).ink}>
            <button
              aria-pressed={id === chosen}
              className={destroyed ? 'gone' : ''}
              disabled={arrives !== undefined}
              onClick={() => onChoose(id)}
            >
              <SideMark side={side} />
              <span className="name">
                {nameOf(state, id)}{' '}
                <span className="about">
                  {[side, playerOf(vessel), hidden && 'hidden'].filter(Boolean).join(', ')}
                </span>
              </span>
              {away ? (
                <span className={destroyed ? 'status lost' : 'status'}>{away}</span>
              ) : (
                <Meter {...strengthOf(state, vessel)} />
              )}
            </button>
          </li>
        );
      })}
    </ul>
  );
}
