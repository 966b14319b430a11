import { memoised } from '#internal/engine';
import { nameOf, vesselOf, type PickedField, type SheetPick } from 'enfilade/combat';
import type { Data } from 'enfilade/engine';
import { useMemo, useState, type ReactNode } from 'preact/compat';
import { isAlike, withField } from '../forms/values.ts';
import { labelOf, showValue, textInWords } from '../forms/wording.ts';
import { Button, IconButton } from '../shell/buttons.tsx';
import { OddsCompared } from './Odds.tsx';
import { Losses, PickDialog } from './PickDialog.tsx';
import { changesToShots, pickedFieldsOf } from './picks.ts';
import type { Order } from './seat.ts';
import type { Ordering } from './use-ordering.ts';

/** The fields of the open order that are picked on a sheet. */
export const usePickedFields = ({ seat, kind }: Ordering, draft: Data | undefined): PickedField[] =>
  useMemo(
    () => (draft ? pickedFieldsOf(seat.view, kind, draft) : []),
    [seat, kind.id, JSON.stringify(draft)],
  );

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
  const priceOf = useMemo(() => {
    const changes = (pick: SheetPick): string[] =>
      changesToShots(view, plain, orderWith(pick.value));
    return memoised((pick: SheetPick) => [pick.cost, ...changes(pick)].filter(Boolean).join(' · '));
  }, [field, JSON.stringify(plain)]);
  const { picks, barred } = field;
  const chosen = picks.find((pick) => isAlike(pick.value, value));
  const set = (next: unknown): void => change(withField(data, field.field, next));

  return (
    <div className="picked" role="group" aria-label={`${label}, on the sheet`}>
      <div className="actions">
        <Button
          aria-haspopup="dialog"
          aria-disabled={barred !== undefined}
          onClick={() => setOpen(barred === undefined)}
        >
          {value === undefined ? `${label}…` : `${label}: ${chosen?.label ?? showValue(value)}`}
        </Button>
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
          {...{ vessel, field, chosen, priceOf }}
          title={`${label}: ${nameOf(view.state, vessel.id)}`}
          oddsOf={({ label, value }) => (
            <OddsCompared seat={seat} label={label} before={plain} after={orderWith(value)} />
          )}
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
