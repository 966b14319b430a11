import type { Boxes } from 'enfilade/combat';
import type { Option } from 'enfilade/engine';
import type { ReactNode } from 'preact/compat';
import { isAlike } from '../forms/values.ts';
import { newlyCrossed, optionFor, type SheetControls, type SheetChoice } from './controls.ts';
import type { Pointing, SheetPart } from './controls.ts';
import { Meter } from './Meter.tsx';

interface PickProps {
  readonly name: string;
  readonly option: Option | undefined;
  readonly offer: SheetChoice | undefined;
}

/** The button that takes an option, where something on the sheet is one. */
export function Choose({ name, option, offer }: PickProps): ReactNode {
  if (!offer || option === undefined) return null;
  return (
    <button className="choose" aria-label={`Choose ${name}`} onClick={() => offer.onPick(option)}>
      Choose
    </button>
  );
}

interface PointProps {
  readonly part: SheetPart;
  readonly pointing: Pointing | undefined;
  /** A system can be pointed at though nothing reaches it, so as to be told that. */
  readonly isSystem?: boolean;
}

/** The button that points at a part of the sheet. It covers its whole line. */
export function PointAt({ part, pointing, isSystem }: PointProps): ReactNode {
  const note = pointing?.noteOn(part) ?? (isSystem && 'out of reach');
  if (!pointing || !note) return null;
  return (
    <button
      type="button"
      className="point"
      aria-label={`${part.label}: ${note}`}
      aria-pressed={isAlike(part, pointing.part)}
      onClick={() => pointing.onPoint(part)}
    >
      {note}
    </button>
  );
}

interface Props extends SheetControls {
  readonly row: Boxes;
}

/** A strength as a bar. Once some is lost, choosing it asks about the latest loss. */
function Gauge({ row, onAsk, crossed }: Props): ReactNode {
  const { label: name, left, of } = row;
  const asks = onAsk && left < of;
  return (
    <button
      className="gauge"
      disabled={!asks}
      aria-label={`${name}: ${left}/${of}${asks ? '. Why?' : ''}`}
      onClick={() => onAsk?.({ kind: 'row', name })}
    >
      <Meter left={left} of={of} fresh={newlyCrossed(row, crossed)} />
      <span className="figure">
        <b>{left}</b>/{of}
      </span>
    </button>
  );
}

/** Boxes, crossed off from the right. Choosing a lost one asks what took it. */
function Squares({ row, onAsk, crossed }: Props): ReactNode {
  const { label: name, left, of } = row;
  const fresh = left + newlyCrossed(row, crossed);
  return (
    <span className="boxes">
      <span className="unseen">
        {left} of {of} left
      </span>
      {Array.from({ length: of }, (_, at) => {
        const className = at < left ? 'box' : at < fresh ? 'box lost fresh' : 'box lost';
        return at < left || !onAsk ? (
          <span key={at} className={className} />
        ) : (
          <button
            key={at}
            className={className}
            title="Why was this lost?"
            aria-label={`Why was ${name} box ${at + 1} lost?`}
            onClick={() => onAsk({ kind: 'row', name, back: at - left })}
          />
        );
      })}
    </span>
  );
}

/** A row of the sheet: boxes, or a bar if it has more than `most` of them. */
export function BoxRow({ most, ...props }: Props & { readonly most: number }): ReactNode {
  const { row, offer, crossed, pointing } = props;
  const { label, left, of, reads, note, lostAs, strength = 'system' } = row;
  const fresh = newlyCrossed(row, crossed);
  return (
    <li className={left ? 'system' : 'system gone'}>
      <span className="name" title={note ?? label}>
        {label}
        {reads !== undefined && <b> {reads}</b>}
      </span>
      {of > most ? <Gauge {...props} /> : <Squares {...props} />}
      {fresh > 0 && <b className="crossed">−{fresh}</b>}
      <Choose name={label} option={optionFor(row, offer)} offer={offer} />
      <PointAt part={{ label, lostAs }} pointing={pointing} isSystem={strength === 'system'} />
    </li>
  );
}
