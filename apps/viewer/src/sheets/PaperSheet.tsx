import { nameOf, type Boxes, type Vessel } from 'enfilade/combat';
import type { Rulebook, Snapshot } from 'enfilade/engine';
import type { ReactNode } from 'preact/compat';
import { SideMark } from '../shell/sides.tsx';
import { plainFields } from './plain-fields.ts';
import { sheetOf } from './sheet.ts';
import { Shields } from './Shields.tsx';

/** A longer row is given as a figure. */
const MOST_BOXES = 400;

const Square = ({ lost, value }: { lost: boolean; value?: number | undefined }): ReactNode => (
  <span className={lost ? 'square lost' : 'square'}>{value}</span>
);

/** Boxes are crossed off from the left, so that a track reads its first whole one. */
function Row({ label, left, of, idle, values, note }: Boxes): ReactNode {
  const lost = of - (idle ?? left);
  return (
    <li>
      <span>{label}</span>
      <span className="squares">
        {of > MOST_BOXES
          ? `${left}/${of}`
          : Array.from({ length: of }, (_, at) => (
              <Square key={at} lost={at < lost} value={values?.[at - lost]} />
            ))}
        {!values && note && <span className="about">{note}</span>}
      </span>
    </li>
  );
}

const rows = (all: readonly Boxes[]): ReactNode => all.map((row, at) => <Row key={at} {...row} />);

interface Props {
  readonly state: Snapshot;
  readonly vessel: Vessel;
  readonly rulebook: Rulebook;
}

/** One ship to play from at a table: all that it can lose is a box to cross off. */
export function PaperSheet({ state, vessel, rulebook }: Props): ReactNode {
  const { id, side, destroyed, notes } = vessel;
  const { gauges, shields, facts, conditions, systems, weapons, panels } = sheetOf(state, vessel);
  const about = [
    side,
    ...(destroyed ? ['destroyed'] : []),
    ...conditions,
    ...facts.map(({ label, text }) => `${label} ${text}`),
  ];
  return (
    <section className="paper">
      <h3>
        <SideMark side={side} /> {nameOf(state, id)}{' '}
        <span className="about">{about.join(' · ')}</span>
      </h3>
      <div className="shields">
        {shields.length > 0 && <Shields side={side} shields={shields} />}
        <ul>{rows([...shields, ...gauges])}</ul>
      </div>
      {systems.length > 0 && <h4>Systems</h4>}
      <ul className="columns">{rows(systems)}</ul>
      {weapons.length > 0 && <h4>Weapons</h4>}
      <ul className="columns">
        {weapons.map(({ id, about, status, word }) => (
          <li key={id}>
            <span>{id}</span>
            <span className="squares">
              <Square lost={status === 'lost'} /> {about}
              {status === 'spent' && ` (${word})`}
            </span>
          </li>
        ))}
      </ul>
      <div className="columns">
        {[...panels, ...plainFields(rulebook, vessel)].map(({ title, lines }, at) => (
          <div key={at}>
            <h4>{title}</h4>
            <ul>
              {lines.map(({ label, value, max }, at) => (
                <li key={at}>
                  <span>{label}</span>
                  <b>{max === undefined ? value : `${value}/${max}`}</b>
                </li>
              ))}
            </ul>
          </div>
        ))}
      </div>
      {notes && <p className="notes">{notes}</p>}
    </section>
  );
}
