import { Sheet as Rows } from 'enfilade/combat';
import type { PickedField, PickedLoss, SheetPick, Vessel } from 'enfilade/combat';
import type { Snapshot } from 'enfilade/engine';
import { useId, useLayoutEffect, useRef, useState, type ReactNode } from 'preact/compat';
import type { SheetPart } from '../sheets/controls.ts';
import { Sheet } from '../sheets/Sheet.tsx';
import { IconButton, LinkButton } from '../shell/buttons.tsx';
import { crossesOff } from '../story/losses.ts';
import { routesTo, whenTaken, type Route } from './picks.ts';

/** A pick shows this many losses, or as many as lead to the one that is sought. */
const LEAST_SHOWN = 3;

interface OnSheet {
  readonly state: Snapshot;
  readonly vessel: Vessel;
}

/** What a pick would take, in order. */
export function Losses({ state, vessel, pick, loss: sought }: OnSheet & Route): ReactNode {
  const { losses } = pick;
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
  readonly field: PickedField;
  readonly chosen: SheetPick | undefined;
  priceOf(pick: SheetPick): string;
  /** What a pick does to the order's odds. */
  oddsOf(pick: SheetPick): ReactNode;
  onClose(pick?: SheetPick): void;
}

/** A ship's sheet beside a field's values. Choosing a part of the sheet leaves those that reach it. */
export function PickDialog(props: Props): ReactNode {
  const { state, vessel, title, field, chosen, priceOf, oddsOf, onClose } = props;
  const [part, setPart] = useState<SheetPart>();
  const dialog = useRef<HTMLDialogElement>(null);
  const list = useRef<HTMLUListElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>('.point')?.focus();
  }, []);
  // The soonest route is the likeliest choice, and the rest of the sheet would lie between.
  useLayoutEffect(() => part && list.current?.querySelector('button')?.focus(), [part]);
  const close = (pick?: SheetPick): void => {
    dialog.current?.close();
    onClose(pick);
  };

  const routes: Route[] = part
    ? routesTo(field.picks, part)
    : field.picks.map((pick) => ({ pick }));
  const prices = new Set(routes.map(({ pick }) => priceOf(pick)));
  const noteOn = (each: SheetPart): string | undefined => {
    const [route] = routesTo(field.picks, each);
    return route?.loss && `${route.pick.label}, ${route.loss.unit} ${route.loss.from}`;
  };
  const heading = !part
    ? 'Pick a system on the sheet, or one of these.'
    : routes.length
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
          {part && <LinkButton onClick={() => setPart(undefined)}>Show all</LinkButton>}
          {prices.size === 1 && <p className="price">{[...prices]}</p>}
          {routes[0] && oddsOf(routes[0].pick)}
        </div>
        <ul className="scroller" ref={list} key={part?.label}>
          {routes.map((route, at) => (
            <li key={at}>
              <button
                type="button"
                className="way"
                aria-current={route.pick === chosen}
                onClick={() => close(route.pick)}
              >
                <b>{route.pick.label}</b> <Losses state={state} vessel={vessel} {...route} />
                {prices.size > 1 && <span className="price">{priceOf(route.pick)}</span>}
              </button>
            </li>
          ))}
        </ul>
        {field.about && <p className="hint">{field.about}</p>}
      </div>
    </dialog>
  );
}
