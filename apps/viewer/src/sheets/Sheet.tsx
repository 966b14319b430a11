import { enemiesOf, isFighting, nameOf, showSighting, sightingOf } from 'enfilade/combat';
import type { Boxes, Panel, Vessel, VesselLoss } from 'enfilade/combat';
import type { Rulebook, Snapshot } from 'enfilade/engine';
import type { ReactNode } from 'preact/compat';
import { SideMark, useSideStyles } from '../shell/sides.tsx';
import { BoxRow, Choose, PointAt } from './BoxRow.tsx';
import { type SheetControls } from './controls.ts';
import { Meter } from './Meter.tsx';
import { plainFields } from './plain-fields.ts';
import { sheetOf, type WeaponRow } from './sheet.ts';
import { Shields } from './Shields.tsx';

/** A longer row is drawn as a bar. */
const MOST_BOXES = 48;

function PanelOf({ title, lines }: Panel): ReactNode {
  return (
    <div className="part">
      <h4>{title}</h4>
      <ul className="lines">
        {lines.map(({ label, value, max }, at) => (
          <li key={at}>
            <span>{label}</span>
            {typeof value === 'number' && max !== undefined && <Meter left={value} of={max} />}
            <span className="figure">
              <b>{value}</b>
              {max !== undefined && `/${max}`}
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}

function Weapon(props: WeaponRow & SheetControls): ReactNode {
  const { id, about, status, word, onAsk, offer, crossed, pointing } = props;
  const isOwn = ({ kind, name }: Pick<VesselLoss, 'kind' | 'name'>): boolean =>
    kind === 'weapon' && name === id;
  const isFresh = crossed?.some(isOwn);
  const className = `status ${status}${isFresh ? ' crossed' : ''}`;
  return (
    <li className={`item ${status}`}>
      <span className="name">{id}</span>
      <span className="about" title={about}>
        {about}
      </span>
      {status === 'lost' && onAsk ? (
        <button
          className={className}
          aria-label={`${id} is lost. Why?`}
          onClick={() => onAsk({ kind: 'weapon', name: id })}
        >
          {word}
        </button>
      ) : (
        <span className={className}>{word}</span>
      )}
      <Choose name={id} option={offer?.options.find(isOwn)?.option} offer={offer} />
      <PointAt part={{ label: id, lostAs: [{ kind: 'weapon', name: id }] }} pointing={pointing} />
    </li>
  );
}

const MOST_TARGETS = 4;

/** How a ship's nearest enemies lie from it. */
function Targets({ state, vessel: firer }: Pick<Props, 'state' | 'vessel'>): ReactNode {
  const enemies = isFighting(firer) ? enemiesOf(state, firer).slice(0, MOST_TARGETS) : [];
  if (!enemies.length) return null;
  return (
    <>
      <h4>Nearest enemies</h4>
      <ul className="targets">
        {enemies.map((target) => (
          <li key={target.id}>
            <b>{nameOf(state, target.id)}</b>: {showSighting(sightingOf(state, { firer, target }))}
          </li>
        ))}
      </ul>
    </>
  );
}

interface Props extends SheetControls {
  readonly state: Snapshot;
  readonly vessel: Vessel;
  /** With it, the fields of modules that say nothing of themselves are listed too. */
  readonly rulebook?: Rulebook;
  readonly withTargets?: boolean;
}

/** One ship in full. */
export function Sheet(props: Props): ReactNode {
  const { state, vessel, rulebook, onAsk, offer, crossed, pointing } = props;
  const { id, side, destroyed, notes } = vessel;
  const sheet = sheetOf(state, vessel);
  const { gauges, shields, facts, conditions, systems, weapons } = sheet;
  const panels = [...sheet.panels, ...(rulebook ? plainFields(rulebook, vessel) : [])];
  const controls = { onAsk, offer, pointing, crossed: crossed?.filter(({ ship }) => ship === id) };
  const list = (rows: readonly Boxes[], most: number): ReactNode =>
    rows.length > 0 && (
      <ul>
        {rows.map((row, at) => (
          <BoxRow key={at} row={row} most={most} {...controls} />
        ))}
      </ul>
    );
  return (
    <div className={`sheet ${useSideStyles()(side).ink}`}>
      <h3 className="sheet-name">
        <SideMark side={side} />
        <span>{nameOf(state, id)}</span>
        <span className="about">{side}</span>
      </h3>
      <p className="tags">
        {destroyed && (
          <button
            className="tag bad"
            disabled={!onAsk}
            onClick={() => onAsk?.({ kind: 'ship', name: id })}
          >
            {onAsk ? 'destroyed: why?' : 'destroyed'}
          </button>
        )}
        {conditions.map((condition, at) => (
          <span key={at} className="tag">
            {condition}
          </span>
        ))}
      </p>
      <div className="gauges">{list(gauges, 0)}</div>
      {shields.length > 0 && (
        <div className="shields">
          <Shields side={side} shields={shields} />
          {list(shields, 0)}
        </div>
      )}
      <dl className="facts">
        {facts.map(({ label, text }, at) => (
          <div key={at}>
            <dt>{label}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
      {props.withTargets && <Targets state={state} vessel={vessel} />}
      {systems.length > 0 && <h4>Systems</h4>}
      {list(systems, MOST_BOXES)}
      {weapons.length > 0 && (
        <div className="part">
          <h4>Weapons</h4>
          <ul>
            {weapons.map((weapon) => (
              <Weapon key={weapon.id} {...weapon} {...controls} />
            ))}
          </ul>
        </div>
      )}
      {panels.map((panel, at) => (
        <PanelOf key={at} {...panel} />
      ))}
      {notes && <h4>Notes</h4>}
      {notes && <p className="notes">{notes}</p>}
    </div>
  );
}
