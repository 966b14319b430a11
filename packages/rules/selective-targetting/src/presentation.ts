import {
  Clock,
  Exposure,
  Fire,
  PickedFields,
  sheetPanel,
  shotOf,
  vesselOf,
  type DeclaredAttack,
  type SheetPick,
} from 'enfilade/combat';
import { answer, defineStep, provide, type Context, type Hook, type Script } from 'enfilade/engine';
import { lossesAlong, ROWS } from 'enfilade/mechanics/damage-chart';
import { cannotAimAt, weaponCannotAim } from './limits.ts';
import { priceOf, type Terms } from './price.ts';
import { gunnerOf } from './state.ts';

/** A row is followed for this many points, which is more than a volley brings to one. */
const FARTHEST = 200;

export const ListAims = defineStep<DeclaredAttack, SheetPick[]>(
  'list-aims',
  'Lists what each row would take and cost, for a preview.',
);

function* listAims(context: Context, attack: DeclaredAttack, terms: Terms): Script<SheetPick[]> {
  const { ship, target, weapons } = attack;
  const pair = { firer: vesselOf(context, ship), target: vesselOf(context, target) };
  const reasons = weapons.map((id) => weaponCannotAim(context, shotOf(context, attack, id), terms));
  const able = weapons.filter((_, at) => !reasons[at]);
  const barred = cannotAimAt(context, pair, terms) ?? (able.length ? undefined : reasons[0]);
  if (barred) context.refuse(barred);

  const sheltered = context.get(Exposure, pair)?.sheltered;
  const turn = context.get(Clock, undefined)?.called ?? 'turn';
  const picks: SheetPick[] = [];
  for (const row of ROWS) {
    const ecm = priceOf(context, ship, { target, row }, terms);
    // D202.13: a lock that has only just been lost reaches nothing.
    if (ecm === undefined) continue;
    picks.push({
      value: able.length < weapons.length ? Object.fromEntries(able.map((id) => [id, row])) : row,
      label: `Row ${row}`,
      cost: ecm ? `${ecm} ECM against its own fire in this ${turn}` : 'Already paid for',
      losses: yield* lossesAlong(context, { ship: target, amount: FARTHEST, sheltered }, row),
    });
  }
  return picks;
}

/** An aim is picked on the target's sheet, and a ship's own sheet lists this turn's locks. */
export const presentation = (terms: Terms): Hook[] => [
  provide(ListAims, (attack, context) => listAims(context, attack, terms)),
  answer(PickedFields, ({ order, data }) => {
    if (order !== Fire.id) return undefined;
    const attack = { ...data, order } as DeclaredAttack;
    const about =
      'Only what gets inside counts. The defender picks among like weapons. Excess damage breaks the lock.';
    return [{ field: 'aim', ship: attack.target, about, picks: ListAims(attack) }];
  }),
  sheetPanel('Locks', ({ id }, view) =>
    gunnerOf(view, id).locks.map(({ target, row, lostAt }) => ({
      label: `row ${row} of ${target}`,
      value: lostAt === undefined ? 'held' : 'lost',
    })),
  ),
];
