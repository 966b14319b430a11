import { isOver } from 'enfilade/combat';
import type { ReactNode } from 'preact/compat';
import { Select } from '../forms/controls.tsx';
import type { OrderKind } from './kinds.ts';
import { mayOrder } from './own-seat.ts';
import type { Ordering } from './use-ordering.ts';

/** More buttons than two rows would leave the form no room, and then only one row is kept. */
const [ONE_ROW, TWO_ROWS] = [5, 8];

/** The rules that others build on are loaded first, so their orders are those that keep a button. */
function withButtons(kinds: readonly OrderKind[]): OrderKind[] {
  const common = kinds.filter((each) => each.common);
  const ofSides = common.filter((each) => !each.refereeOnly);
  const dropped = ofSides.length > TWO_ROWS ? ofSides.slice(ONE_ROW) : [];
  return common.filter((each) => !dropped.includes(each));
}

/** The kinds of order that the selected ship takes: a few buttons, and a list of the others. */
export function KindPicker({ ordering }: { readonly ordering: Ordering }): ReactNode {
  const { seat, kinds, kind, vessel, update } = ordering;
  const offered = kinds.filter(
    (each) => !each.formless && (!vessel || mayOrder(seat.view, vessel.id, each.id)),
  );
  const goesOn = !isOver(seat.view.state);
  const buttons = goesOn ? withButtons(offered) : [];
  const others = offered
    .filter((each) => !buttons.includes(each) && (goesOn || !each.common))
    .sort((one, other) => Number(other.common) - Number(one.common));
  const isOther = others.includes(kind);
  return (
    <div className="kinds" role="group" aria-label="Kind of order">
      {buttons.map((each) => (
        <button
          key={each.id}
          aria-pressed={each === kind}
          onClick={() => update({ order: each.id })}
        >
          {each.label}
        </button>
      ))}
      <Select
        aria-label="Other orders"
        className={isOther ? 'chosen' : ''}
        none="Other…"
        offers={others.map(({ id, label, refereeOnly }) => ({
          value: id,
          label,
          group: refereeOnly ? "The referee's" : '',
        }))}
        value={isOther ? kind.id : undefined}
        onChange={(order) => order !== undefined && update({ order })}
      />
    </div>
  );
}
