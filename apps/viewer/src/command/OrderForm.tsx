import { OrderToward, VesselFigure } from 'enfilade/combat';
import type { Path } from 'enfilade/engine';
import { useMemo, type ReactNode } from 'preact/compat';
import type { Offer } from '../forms/guide.ts';
import { SchemaForm } from '../forms/SchemaForm.tsx';
import { withField } from '../forms/values.ts';
import { labelOf, showValue, textInWords, valueInWords } from '../forms/wording.ts';
import { LinkButton } from '../shell/buttons.tsx';
import { OrderFrame, useObjection } from './OrderFrame.tsx';
import { CrossOff } from './CrossOff.tsx';
import { certainEffects, objectionTo } from './judge.ts';
import { candidates, idsFor } from './offers.ts';
import { partOffers, partsFor, withParts } from './parts.ts';
import { useCorrection } from './use-correction.ts';
import { PickOnSheet, usePickedFields } from './PickOnSheet.tsx';
import type { Ordering } from './use-ordering.ts';

/** The most values of one field that are offered as buttons. */
const MOST_SUGGESTED = 4;

/** Whether choosing a point of the map drafts this order. */
function isOnMap({ seat, kind, vessel, placeField }: Ordering): boolean {
  const { get } = seat.view.state;
  const [x, y] = (vessel && get(VesselFigure, vessel)?.at) ?? [0, 0];
  const move = vessel && get(OrderToward, { vessel, to: [x + 1, y + 1] });
  return placeField !== undefined || move?.order === kind.id;
}

/** Any order at all, from its schema and the values that modules offer. */
export function OrderForm({ ordering }: { readonly ordering: Ordering }): ReactNode {
  const { seat, kind, vessel, data, isUntouched, change } = ordering;
  const { view } = seat;
  const objection = useObjection(ordering, kind, data);
  const { offered, effects, parts } = useMemo(() => {
    const valuesFor = (field: string): unknown[] =>
      candidates(view, { order: kind.id, field, chosen: withField(data, field, undefined) });
    return {
      offered: new Map(Object.keys(kind.fields).map((name) => [name, valuesFor(name)])),
      effects: certainEffects(view, kind.id, data),
      parts: partsFor(view, kind, vessel, data),
    };
  }, [seat, kind.id, JSON.stringify(data)]);
  const onSheet = usePickedFields(ordering, data);
  const correcting = useCorrection(ordering);
  // An untouched form has made no mistake. It says only what filling it in would not mend.
  const isUnfilled = useMemo(() => {
    if (!isUntouched || !objection) return false;
    const mends = ([name, [value]]: [string, unknown[]]): boolean =>
      value !== undefined && !objectionTo(view, kind, withField(data, name, value));
    return objection.problems.length > 0 || [...offered].some(mends);
  }, [objection, offered, isUntouched]);

  const offers = (path: Path, refers: string | undefined): readonly Offer[] | undefined => {
    const values = offered.get(path.join())?.filter((each) => typeof each !== 'object') ?? [];
    const ids = refers ? idsFor(view, { order: kind.id, data }, path, refers) : undefined;
    return (
      partOffers(parts, path) ??
      ids ??
      (values.length ? values.map((value) => ({ value })) : undefined)
    );
  };
  // Where an order can change a ship's fields, one that is left empty keeps its value.
  const changesShip = kind.hasShip && vessel && (isOnMap(ordering) || correcting);
  const unit = 'weapon' in data ? vessel?.weapons.find(({ id }) => id === data.weapon) : vessel;
  const usual = ([name = '', ...within]: Path): unknown =>
    changesShip && unit && !within.length ? Reflect.get(unit, name) : undefined;
  const suggested = [...offered].flatMap(([name, values]) =>
    values
      .filter((each) => typeof each === 'object' && showValue(each))
      .slice(0, MOST_SUGGESTED)
      .map((value) => ({ name, value })),
  );
  // A field that is still empty is no mistake yet. The foot of the form names it.
  const problems = objection?.problems.filter(
    ({ path: [name = ''] }) => !isUntouched && name in data,
  );

  return (
    <OrderFrame
      {...{ ordering, kind, data, effects, isUnfilled }}
      label={kind.dealsDamage ? 'Deal the damage' : 'Give the order'}
      reason={objection?.reason}
    >
      <p className="hint">
        {textInWords(kind.schema, kind.about)}
        {isOnMap(ordering) && ' You can choose a place on the map.'}
      </p>
      <SchemaForm
        key={`${kind.id} ${vessel?.id}`}
        schema={correcting?.schema ?? withParts(kind.schema, parts)}
        isCommon={correcting && (() => true)}
        startsOpen={([name]) => correcting !== undefined || parts.has(`${name}`)}
        omit={kind.hasShip ? ['ship'] : []}
        fold={onSheet.map(({ field }) => field)}
        value={correcting?.value ?? data}
        onChange={correcting?.onChange ?? change}
        {...{ offers, usual, problems }}
      />
      {onSheet.map((field) => (
        <PickOnSheet
          key={field.field}
          {...{ ordering, field }}
          orderWith={(value) => ({ order: kind.id, data: withField(data, field.field, value) })}
        />
      ))}
      {suggested.length > 0 && (
        <div className="suggested" role="group" aria-label="Suggestions">
          <h3>Suggestions</h3>
          {suggested.map(({ name, value }, at) => (
            <LinkButton key={at} onClick={() => change(withField(data, name, value))}>
              {labelOf(name, kind.fields[name])}: {valueInWords(kind.fields[name], value)}
            </LinkButton>
          ))}
        </div>
      )}
      {kind.dealsDamage && <CrossOff view={view} />}
    </OrderFrame>
  );
}
