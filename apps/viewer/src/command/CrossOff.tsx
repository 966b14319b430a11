import { DamageOrder, nameOf, vesselOf, type VesselLoss } from 'enfilade/combat';
import { grouped, type Live } from 'enfilade/engine';
import { useEffect, useMemo, useRef, type ReactNode } from 'preact/compat';
import { inWords } from '../forms/wording.ts';
import { Sheet } from '../sheets/Sheet.tsx';
import { lossesIn } from '../story/losses.ts';

function whatIsLost({ kind, name }: VesselLoss): string {
  if (kind === 'vessel') return 'The ship is destroyed';
  if (name === undefined) return inWords(kind);
  return kind === 'box' || kind === 'other' ? inWords(name) : `${inWords(kind)} ${name}`;
}

/** How many volleys have been dealt, and not undone. */
const volleysIn = (view: Live, damage: string | undefined): number =>
  view.inForce().filter((n) => {
    const entry = view.entry(n);
    return entry.kind === 'command' && entry.order === damage;
  }).length;

const totalOf = (losses: readonly VesselLoss[]): number =>
  losses.reduce((sum, { kind, amount }) => (kind === 'vessel' ? sum : sum + amount), 0);

/** The form's foot grows just after an order, so the list is followed until something else is typed. */
function keepInSight(list: HTMLElement | null): (() => void) | undefined {
  if (!list?.parentElement) return undefined;
  const sizes = new ResizeObserver(() => list.scrollIntoView({ block: 'nearest' }));
  const stop = (): void => {
    sizes.disconnect();
    removeEventListener('input', stop);
  };
  sizes.observe(list.parentElement);
  addEventListener('input', stop);
  return stop;
}

/** What the volley just dealt has cost, for a table that keeps its sheets on paper. */
export function CrossOff({ view }: { readonly view: Live }): ReactNode {
  const { state, log } = view;
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => keepInSight(list.current), [log.length]);
  const damage = state.get(DamageOrder, undefined);
  const number = useMemo(() => volleysIn(view, damage), [view, damage, log.length]);
  const last = log.length ? view.entry(log.length) : undefined;
  if (last?.kind !== 'command' || last.order !== damage) return null;
  const losses = lossesIn(view, last.events);
  const ships = [...grouped(losses, ({ ship }) => ship)];
  return (
    <>
      <div className="cross-off" role="status" ref={list}>
        {!ships.length && <h3>Volley {number}: nothing to cross off</h3>}
        {ships.map(([ship, own]) => (
          <div key={ship}>
            <h3>
              Volley {number}: cross off {totalOf(own)} on {nameOf(state, ship)}
            </h3>
            <ul>
              {[...grouped(own, whatIsLost)].map(([what, each]) => (
                <li key={what}>
                  <span>{what}</span> <b>{totalOf(each) || ''}</b>
                </li>
              ))}
            </ul>
          </div>
        ))}
      </div>
      {ships.map(([ship, own]) => (
        <Sheet key={ship} state={state} vessel={vesselOf(state, ship)} crossed={own} />
      ))}
    </>
  );
}
