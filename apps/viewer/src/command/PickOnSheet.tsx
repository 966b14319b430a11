import { nameOf, PickedFields, vesselOf, type PickedField, type SheetPick } from 'enfilade/combat';
import { problemsIn, type Data } from 'enfilade/engine';
import { useMemo, useState, type ReactNode } from 'preact/compat';
import { isAlike, withField } from '../forms/values.ts';
import { labelOf, showValue, textInWords } from '../forms/wording.ts';
import { IconButton } from '../shell/Icon.tsx';
import { Losses, PickDialog } from './PickDialog.tsx';
import { changesToShots, picksOf } from './picks.ts';
import type { Order } from './seat.ts';
import type { Ordering } from './use-ordering.ts';

/** The fields of an order that are picked on a sheet. Modules are not shown a mistyped field. */
export function pickedFieldsOf({ seat: { view }, kind }: Ordering, draft: Data): PickedField[] {
  const data = problemsIn(kind.parser, draft).reduce(
    (rest, { path: [name] }) => withField(rest, `${name}`, undefined),
    draft,
  );
  try {
    return [...view.state.get(PickedFields, { order: kind.id, data })];
  } catch {
    // A form half filled in can hold what no module expects.
    return [];
  }
}

interface Props {
  readonly ordering: Ordering;
  readonly field: PickedField;
  /** The order that would be given, if the field had this value. */
  orderWith(value: unknown): Order;
}

/** A field whose value is picked on a ship's sheet, with what the present value takes and costs. */
export function PickOnSheet({ ordering, field, orderWith }: Props): ReactNode {
  const { seat, kind, data, change } = ordering;
  const { view } = seat;
  const [isOpen, setOpen] = useState(false);
  const value = data[field.field];
  const label = labelOf(field.field, kind.fields[field.field]);
  const vessel = vesselOf(view.state, field.ship);
  const plain = orderWith(undefined);
  // Each price is worked out when it is first shown.
  const { picks, barred, prices } = useMemo(
    () => ({ ...picksOf(view, field), prices: new Map<SheetPick, string>() }),
    [seat, JSON.stringify(plain)],
  );
  const priceOf = (pick: SheetPick): string => {
    const price =
      prices.get(pick) ??
      [pick.cost, ...changesToShots(view, plain, orderWith(pick.value))]
        .filter(Boolean)
        .join(' · ');
    prices.set(pick, price);
    return price;
  };
  const chosen = picks.find((pick) => isAlike(pick.value, value));
  const set = (next: unknown): void => change(withField(data, field.field, next));

  return (
    <div className="picked" role="group" aria-label={`${label}, on the sheet`}>
      <div className="actions">
        <button
          type="button"
          className="button"
          aria-haspopup="dialog"
          aria-disabled={barred !== undefined}
          onClick={() => setOpen(barred === undefined)}
        >
          {value === undefined ? `${label}…` : `${label}: ${chosen?.label ?? showValue(value)}`}
        </button>
        {value !== undefined && (
          <IconButton
            icon="close"
            label={`No ${label.toLowerCase()}`}
            onClick={() => set(undefined)}
          />
        )}
      </div>
      {barred && <p className="reason">{textInWords(kind.schema, barred)}</p>}
      {chosen && <Losses state={view.state} vessel={vessel} pick={chosen} />}
      {chosen && <p className="price">{priceOf(chosen)}</p>}
      {isOpen && (
        <PickDialog
          {...{ vessel, picks, chosen, priceOf }}
          title={`${label}: ${nameOf(view.state, vessel.id)}`}
          about={field.about}
          state={view.state}
          onClose={(pick) => {
            setOpen(false);
            if (pick) set(pick.value);
          }}
        />
      )}
    </div>
  );
}
