import { LossTaken, vesselOf, type VesselLoss } from 'enfilade/combat';
import { grouped, type Live } from 'enfilade/engine';
import { useEffect, useRef, type ReactNode } from 'react';
import { inWords } from '../forms/wording.ts';
import { Sheet } from '../sheets/Sheet.tsx';
import { DAMAGE } from './kinds.ts';
import { nameOf } from './offers.ts';

function whatIsLost({ kind, name }: VesselLoss): string {
  if (kind === 'vessel') return 'The ship is destroyed';
  if (name === undefined) return inWords(kind);
  return kind === 'box' || kind === 'other' ? inWords(name) : `${inWords(kind)} ${name}`;
}

/** What the volley just dealt has cost, for a table that keeps its sheets on paper. */
export function CrossOff({ view }: { readonly view: Live }): ReactNode {
  const { state, log, rulebook } = view;
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => void list.current?.scrollIntoView({ block: 'nearest' }), [log.length]);
  const last = log.length ? view.entry(log.length) : undefined;
  if (last?.kind !== 'command' || last.order !== DAMAGE) return null;
  const losses = last.events.flatMap((event) => rulebook.readAs(LossTaken, event));
  const ships = [...grouped(losses, ({ ship }) => ship)];
  return (
    <>
      <div className="cross-off" role="status" ref={list}>
        {!ships.length && <h3>Nothing to cross off</h3>}
        {ships.map(([ship, own]) => (
          <div key={ship}>
            <h3>Cross off on {nameOf(state, ship)}</h3>
            <ul>
              {[...grouped(own, whatIsLost)].map(([what, each]) => (
                <li key={what}>
                  <span>{what}</span> <b>{each.reduce((sum, { amount }) => sum + amount, 0)}</b>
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
