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
import {
  answer,
  defineStep,
  provide,
  type Hook,
  type Script,
  type View,
} from 'enfilade/engine';
import { lossesAlong, ROWS } from 'enfilade/mechanics/damage-chart';
import { cannotAimAt, weaponCannotAim, type Limits } from './limits.ts';
import { priceOf, type Terms } from './price.ts';
import { gunnerOf } from './state.ts';

/** A row is followed for this many points, which is more than a volley brings to one. */
const FARTHEST = 200;

export const ListAims = defineStep<DeclaredAttack, SheetPick[]>(
  'list-aims',
  'Lists what each row would take and cost, for a preview.',
);

const ableToAim = (view: View, attack: DeclaredAttack, limits: Limits): string[] =>
  attack.weapons.filter((id) => !weaponCannotAim(view, shotOf(view, attack, id), limits));

const pairIn = (view: View, { ship, target }: DeclaredAttack) =>
  ({ firer: vesselOf(view, ship), target: vesselOf(view, target) }) as const;

function* listAims(view: View, attack: DeclaredAttack, terms: Terms): Script<SheetPick[]> {
  const { ship, target, weapons } = attack;
  const able = ableToAim(view, attack, terms);
  const sheltered = view.get(Exposure, pairIn(view, attack))?.sheltered;
  const turn = view.get(Clock, undefined)?.called ?? 'turn';
  const picks: SheetPick[] = [];
  for (const row of ROWS) {
    const ecm = priceOf(view, ship, { target, row }, terms);
    // D202.13: a lock that has only just been lost reaches nothing.
    if (ecm === undefined) continue;
    picks.push({
      value: able.length < weapons.length ? Object.fromEntries(able.map((id) => [id, row])) : row,
      label: `Row ${row}`,
      cost: ecm ? `${ecm} ECM against its own fire in this ${turn}` : 'Already paid for',
      losses: yield* lossesAlong(view, { ship: target, amount: FARTHEST, sheltered }, row),
    });
  }
  return picks;
}

/** An aim is picked on the target's sheet, and a ship's own sheet lists this turn's locks. */
export const presentation = (terms: Terms): Hook[] => [
  provide(ListAims, (attack, view) => listAims(view, attack, terms)),
  answer(PickedFields, ({ order, data }, view) => {
    if (order !== Fire.id) return undefined;
    const attack = { ...data, order } as DeclaredAttack;
    const [first] = attack.weapons;
    const barred =
      cannotAimAt(view, pairIn(view, attack), terms) ??
      (first && !ableToAim(view, attack, terms).length
        ? weaponCannotAim(view, shotOf(view, attack, first), terms)
        : undefined);
    const about =
      'Only what gets inside counts. The defender picks among like weapons. Excess damage breaks the lock.';
    return [{ field: 'aim', ship: attack.target, about, barred, picks: ListAims(attack) }];
  }),
  sheetPanel('Locks', ({ id }, view) =>
    gunnerOf(view, id).locks.map(({ target, row, lostAt }) => ({
      label: `row ${row} of ${target}`,
      value: lostAt === undefined ? 'held' : 'lost',
    })),
  ),
];
