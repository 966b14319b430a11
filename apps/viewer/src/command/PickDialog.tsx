import { Sheet as Rows, type PickedLoss, type SheetPick, type Vessel } from 'enfilade/combat';
import type { Snapshot } from 'enfilade/engine';
import { useId, useLayoutEffect, useRef, useState, type ReactNode } from 'preact/compat';
import type { SheetPart } from '../sheets/controls.ts';
import { Sheet } from '../sheets/Sheet.tsx';
import { IconButton } from '../shell/Icon.tsx';
import { crossesOff } from '../story/losses.ts';
import { waysTo, whenTaken, type Way } from './picks.ts';

/** A pick shows this many losses, or as many as lead to the one that is sought. */
const LEAST_SHOWN = 3;

interface OnSheet {
  readonly state: Snapshot;
  readonly vessel: Vessel;
}

/** What a pick would take, in order. */
export function Losses({
  state,
  vessel,
  pick: { losses },
  loss: sought,
}: OnSheet & Way): ReactNode {
  const rows = state.get(Rows, vessel);
  const nameOf = (loss: PickedLoss): string => {
    if (loss.kind === 'vessel') return 'the ship';
    const row = rows.find((each) => crossesOff(loss, each))?.label;
    if (loss.kind === 'weapon') return row ? `${row} (${loss.name})` : `${loss.name}`;
    return `${loss.amount > 1 ? `${loss.amount} ` : ''}${row ?? loss.name ?? loss.kind}`;
  };
  const shown = losses.slice(0, Math.max(LEAST_SHOWN, sought ? losses.indexOf(sought) + 1 : 0));
  return (
    <span className="losses">
      {shown.map((loss, at) => (
        <span key={at} className={loss === sought ? 'sought' : ''}>
          <small>{whenTaken(loss)}</small> {nameOf(loss)}{' '}
        </span>
      ))}
      {shown.length < losses.length && <i>…</i>}
    </span>
  );
}

interface Props extends OnSheet {
  readonly title: string;
  readonly about: string | undefined;
  readonly picks: readonly SheetPick[];
  readonly chosen: SheetPick | undefined;
  priceOf(pick: SheetPick): string;
  /** What a pick does to the order's odds. */
  oddsOf(pick: SheetPick): ReactNode;
  onClose(pick?: SheetPick): void;
}

/** A ship's sheet beside a field's values. Choosing a part of the sheet leaves those that reach it. */
export function PickDialog(props: Props): ReactNode {
  const { state, vessel, title, about, picks, chosen, priceOf, oddsOf, onClose } = props;
  const [part, setPart] = useState<SheetPart>();
  const dialog = useRef<HTMLDialogElement>(null);
  const list = useRef<HTMLUListElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>('.point')?.focus();
  }, []);
  // The soonest way is the likeliest choice, and the rest of the sheet would lie between.
  useLayoutEffect(() => part && list.current?.querySelector('button')?.focus(), [part]);
  const close = (pick?: SheetPick): void => {
    dialog.current?.close();
    onClose(pick);
  };

  const ways: Way[] = part ? waysTo(picks, part) : picks.map((pick) => ({ pick }));
  const prices = new Set(ways.map(({ pick }) => priceOf(pick)));
  const noteOn = (each: SheetPart): string | undefined => {
    const [way] = waysTo(picks, each);
    return way?.loss && `${way.pick.label}, ${way.loss.unit} ${way.loss.from}`;
  };
  const heading = !part
    ? 'Pick a system on the sheet, or one of these.'
    : ways.length
      ? `What reaches ${part.label}, soonest first`
      : `Nothing reaches ${part.label} now.`;

  return (
    <dialog className="picking" ref={dialog} aria-labelledby={id} onClose={() => onClose()}>
      <div className="head">
        <h2 id={id}>{title}</h2>
        <IconButton icon="close" label="Close" onClick={() => close()} />
      </div>
      <div className="scroller">
        <Sheet state={state} vessel={vessel} pointing={{ part, noteOn, onPoint: setPart }} />
      </div>
      <div className="ways">
        <div className="lead">
          <h3 aria-live="polite">{heading}</h3>
          {part && (
            <button type="button" className="link" onClick={() => setPart(undefined)}>
              Show all
            </button>
          )}
          {prices.size === 1 && <p className="price">{[...prices]}</p>}
          {ways[0] && oddsOf(ways[0].pick)}
        </div>
        <ul className="scroller" ref={list} key={part?.label}>
          {ways.map((way, at) => (
            <li key={at}>
              <button
                type="button"
                className="way"
                aria-current={way.pick === chosen}
                onClick={() => close(way.pick)}
              >
                <b>{way.pick.label}</b> <Losses state={state} vessel={vessel} {...way} />
                {prices.size > 1 && <span className="price">{priceOf(way.pick)}</span>}
              </button>
            </li>
          ))}
        </ul>
        {about && <p className="hint">{about}</p>}
      </div>
    </dialog>
  );
}
