import type { Vessel } from 'enfilade/combat';
import type { ReactNode } from 'react';
import { BoxRow, Gauge, type AskAbout } from './BoxRow.tsx';
import type { ShipSheet } from './sheet.ts';
import { Shields } from './Shields.tsx';

interface Props {
  readonly vessel: Vessel;
  readonly sheet: ShipSheet;
  readonly onAsk: AskAbout;
}

/** One ship in full. */
export function Sheet({ vessel, sheet, onAsk }: Props): ReactNode {
  const { hull, shields, facts, conditions, systems, weapons, locks } = sheet;
  return (
    <div className="sheet">
      {(vessel.destroyed || conditions.length > 0) && (
        <p className="tags">
          {vessel.destroyed && (
            <button className="tag bad" onClick={() => onAsk({ kind: 'ship', name: vessel.id })}>
              destroyed: why?
            </button>
          )}
          {conditions.map((condition) => (
            <span key={condition} className="tag">
              {condition}
            </span>
          ))}
        </p>
      )}
      {hull && (
        <div className="system">
          <span className="name">Hull</span>
          <Gauge name="hull" {...hull} onAsk={onAsk} />
        </div>
      )}
      {shields.length > 0 && <Shields side={vessel.side} shields={shields} onAsk={onAsk} />}
      <dl className="facts">
        {facts.map(({ label, text }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
      {locks.length > 0 && <h4>Locks</h4>}
      <ul>
        {locks.map(({ target, row, lostAt }, at) => (
          <li key={at} className="item">
            <span className="name">
              row {row} of {target}
            </span>
            <span className={lostAt === undefined ? 'status ready' : 'status lost'}>
              {lostAt === undefined ? 'held' : 'lost'}
            </span>
          </li>
        ))}
      </ul>
      {systems.length > 0 && <h4>Systems</h4>}
      <ul>
        {systems.map((row) => (
          <BoxRow key={row.label} row={row} onAsk={onAsk} />
        ))}
      </ul>
      {weapons.length > 0 && <h4>Weapons</h4>}
      <ul>
        {weapons.map(({ id, about, status }) => (
          <li key={id} className={`item ${status}`}>
            <span className="name">{id}</span>
            <span className="about">{about}</span>
            {status === 'lost' ? (
              <button
                className="status lost"
                aria-label={`${id} is lost. Why?`}
                onClick={() => onAsk({ kind: 'weapon', name: id })}
              >
                lost
              </button>
            ) : (
              <span className={`status ${status}`}>{status}</span>
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}
