import { Fire, knowsSecretsOf, sensorRatingOf, Tactics, weaponsThatBear } from 'enfilade/combat';
import { Worth, type AdvisedOrder, type Intent, type Vessel } from 'enfilade/combat';
import { answer, byId, type Data, type Hook, type View } from 'enfilade/engine';
import { Ew, ewOf } from 'enfilade/mechanics/electronic-warfare';
import { paceOf, speedLimit, speedOf, speedsAreFixed } from 'enfilade/rules/movement';
import { bearing, IMPULSES_IN_TURN, impulseVessel, nowIn } from 'enfilade/rulesets/impulse';
import { shieldsFacing, shieldsInForce } from 'enfilade/rulesets/impulse';
import { AddedLines } from './added-lines.ts';
import { exact } from './amounts.ts';
import { budgetOf, GENERAL, hasAllocated, heavyWeapons, type Budget } from './budget.ts';
import { GOOD_ECM, HALF_OVERLOAD, withLines } from './candidates.ts';
import { usualEw } from './guesses.ts';
import { NONE, OVERLOAD, STANDARD, type HeavyWeapon } from './loads.ts';
import { Allocate, type Allocation, type LoadOrder } from './order.ts';
import { cannotLoad, extraIn, lapses, waitsByDefault } from './payments.ts';
import { needsEnergy, plantOf } from './plant.ts';
import { storesOf } from './state.ts';

/** From farther off, nothing that lapses with the turn is likely to be used. */
const WITHIN_A_TURN = 28;
/** From nearer, the enemy fires before the ship has turned. */
const CLOSE = 4;
/** With less power than this to spare, speed comes before EW until the enemy is near. */
const TOO_POOR = 16;
/** Fewer weapons than this are not worth the batteries. */
const A_VOLLEY = 4;
const SPARE_ECCM = { '': 2, 'no spare ECCM': 0, 'much spare ECCM': 4 };
/** In points of damage. Speed counts since it limits the next turn's. */
const EACH = { batteries: 0.5, capacitor: 0.4, speed: 0.1, payment: 0.4 };

/** The energy in a weapon that will keep. It is worth more, the more turns it takes to replace. */
function worthOfLoad(weapon: HeavyWeapon): number {
  const { arming, load } = weapon;
  const paid = (arming.payments ?? []).slice(0, lapses(weapon) ? -1 : load.paid);
  return EACH.payment * load.of * paid.reduce((sum, each) => sum + each, extraIn(weapon));
}

function worthOf(vessel: Vessel, view: View): number | undefined {
  if (!needsEnergy(view, vessel)) return undefined;
  const stores = storesOf(view, vessel);
  return heavyWeapons(view, vessel, stores).reduce(
    (sum, weapon) => sum + worthOfLoad(weapon),
    EACH.batteries * exact(stores.batteries).valueOf() +
      EACH.capacitor * exact(stores.capacitor).valueOf() +
      EACH.speed * speedOf(view, vessel),
  );
}

/** An overload is shared between a weapon's two turns of arming. */
function heaviest(weapon: HeavyWeapon, range: number): LoadOrder | undefined {
  const { arming, load } = weapon;
  if (arming.hold === undefined && range > WITHIN_A_TURN) return undefined;
  if (waitsByDefault(weapon)) return STANDARD;
  return load.paid + 1 < load.of ? HALF_OVERLOAD : OVERLOAD;
}

function loadsFor({ pick, range }: Intent, weapons: readonly HeavyWeapon[]): [string, LoadOrder][] {
  const loading = (how: (weapon: HeavyWeapon) => LoadOrder | undefined): [string, LoadOrder][] =>
    weapons.flatMap((weapon) => {
      const load = how(weapon);
      return load && !cannotLoad(weapon, load) ? [[weapon.load.id, load]] : [];
    });
  const heavy = loading((weapon) => heaviest(weapon, range));
  // An overload that is in a weapon already stays there.
  const canChange = loading(() => STANDARD).length > 0;
  return heavy.length && canChange && pick(['heavy loads', 'standard loads']) !== 'heavy loads'
    ? []
    : heavy;
}

const chargeOf = (view: View, vessel: Vessel): number =>
  exact(storesOf(view, vessel).batteries).floor().valueOf();

/** What a rule adds to an attack may be paid for in natural ECM, so such a plan tries ECCM to spare. */
const spareFor = ({ attack, pick }: Intent): number =>
  attack ? SPARE_ECCM[pick(['', 'no spare ECCM', 'much spare ECCM'])] : 0;

/** ECM for the approach, and whatever ECCM the batteries could not buy when the time comes to fire. */
function ewFor(intent: Intent, view: View): Allocation {
  const { vessel, target, range, pick } = intent;
  const isFar = range > WITHIN_A_TURN + speedOf(view, target) / 2;
  if (!knowsSecretsOf(view, vessel)) return isFar ? {} : usualEw(view, vessel);
  const [rating, theirs] = [sensorRatingOf(view, vessel), usualEw(view, target)];
  const eccm = Math.min(
    rating,
    Math.max(0, theirs.ecm + spareFor(intent) - chargeOf(view, vessel)),
  );
  const isHarmless = target.weapons.every(({ destroyed }) => destroyed);
  const { left } = budgetOf(view, vessel, { speed: 0 }).purse;
  // However near the enemy is, EW must not take what the weapons need.
  const isPoor = left.lt(range > 2 * CLOSE ? TOO_POOR : rating);
  return {
    'EW to match': { ecm: Math.min(rating - eccm, GOOD_ECM + theirs.eccm), eccm },
    'no EW': {},
    'ECCM first': { ecm: Math.max(0, rating - GOOD_ECM), eccm: Math.min(rating, GOOD_ECM) },
  }[
    pick([
      isFar || isPoor || isHarmless ? 'no EW' : 'EW to match',
      'no EW',
      'EW to match',
      'ECCM first',
    ])
  ];
}

/** Before a volley, the batteries buy the ECCM that lowers its shift. */
function retuning(intent: Intent, view: View): AdvisedOrder[] {
  const { vessel, target, range, fireAt } = intent;
  const [own, theirs] = [ewOf(view, vessel.id), ewOf(view, target.id)];
  const wanted = theirs.ecm + spareFor(intent);
  if (range > fireAt || wanted <= own.eccm || !hasAllocated(view, vessel)) return [];
  const rating = sensorRatingOf(view, vessel);
  const most = Math.min(rating, own.eccm + chargeOf(view, vessel));
  const eccm = [wanted, wanted - (GOOD_ECM - 1)].find((each) => own.eccm < each && each <= most);
  if (!eccm || weaponsThatBear(view, { firer: vessel, target }).length < A_VOLLEY) return [];
  const data = { ship: vessel.id, ecm: Math.min(own.ecm, rating - eccm), eccm };
  const reason = theirs.ecm
    ? `cuts through the ECM of ${target.id}`
    : 'readies ECCM for its attack';
  return [{ order: Ew.id, data, reason }];
}

/** A load that cannot be held is fired as the turn ends, at whatever range. */
function lastShots({ vessel: firer, target, range, fireAt }: Intent, view: View): AdvisedOrder[] {
  if (range <= fireAt || nowIn(view).impulse < IMPULSES_IN_TURN) return [];
  const lapsing = heavyWeapons(view, firer, storesOf(view, firer))
    .filter((weapon) => lapses(weapon) && !weapon.load.fired)
    .map(({ load }) => load.id);
  const inReach = lapsing.length ? weaponsThatBear(view, { firer, target }) : [];
  const weapons = lapsing.filter((id) => byId(inReach, id));
  const data = { ship: firer.id, target: target.id, weapons };
  return weapons.length ? [{ order: Fire.id, data, reason: 'fires what it cannot hold' }] : [];
}

/** The lines that their modules would have the ship pay. */
function linesFor({ vessel, pick }: Intent, view: View): Data {
  const wanted = view.get(AddedLines, undefined).flatMap(({ name, definition }) => {
    const value = knowsSecretsOf(view, vessel) && definition.advised?.(vessel, view);
    return value && pick([name, `no ${name}`]) === name ? [[name, value] as const] : [];
  });
  return Object.fromEntries(wanted);
}

/** The shield that the plan turns to the target, or the one that faces it now. */
function shieldFor({ vessel, target, range, aspect, pick }: Intent, view: View): string {
  const unit = impulseVessel(view, vessel.id);
  const [planned = GENERAL, now = GENERAL] = [
    aspect,
    bearing(unit, impulseVessel(view, target.id).at),
  ].map((way) => shieldsFacing(way).find((shield) => shieldsInForce(view, unit)[shield - 1]));
  const [usual, other] = range > CLOSE ? [planned, now] : [now, planned];
  const isUsual = usual === other || pick(['', 'another shield reinforced']) === '';
  return String(isUsual ? usual : other);
}

/** As much of the plan as the boxes can pay for, with all that is left over in reinforcement. */
function allocationFor(intent: Intent, view: View): Allocation {
  const { vessel, pick } = intent;
  const { power, warp = Infinity } = plantOf(view, vessel);
  const budget = (order: Allocation): Budget => budgetOf(view, vessel, { speed: 0, ...order });
  const canPay = ({ purse }: Budget): boolean =>
    purse.spent.lte(power) && purse.warpSpent.valueOf() <= warp;
  const fastest = ({ purse, priceOf }: Budget): number =>
    purse.fastest(speedLimit(view, vessel).most, priceOf);

  const weapons = heavyWeapons(view, vessel, storesOf(view, vessel));
  const loads = loadsFor(intent, weapons);
  const others = { ...ewFor(intent, view), ...linesFor(intent, view) };
  const wishes = loads.map((_, at) => ({ ...others, arm: Object.fromEntries(loads.slice(at)) }));
  const wish = [...wishes, others].find((each) => canPay(budget(each))) ?? {};
  const full = fastest(budget(wish));
  const idle = { arm: Object.fromEntries(weapons.map(({ load }) => [load.id, NONE])), phasers: 0 };
  const isFlatOut = paceOf(view, intent, full, Infinity) > full;
  if (isFlatOut) return { speed: fastest(budget(idle)) };

  let order: Allocation = { speed: paceOf(view, intent, full), ...wish };
  // Any other line is tried only on spare power, so that one which does nothing gains nothing.
  const lines = budget(order).purse.left.gte(1) ? withLines(view, vessel) : [];
  const names = lines.map((line) => Object.entries(line).flat().join(' '));
  const withLine = { ...lines[names.indexOf(pick(['', ...names]))], ...order };
  if (canPay(budget(withLine))) order = withLine;
  const spare = budget(order).purse.left.floor().valueOf();
  return spare ? { ...order, reinforce: { [shieldFor(intent, view)]: spare } } : order;
}

/** What a captain is told of energy. */
export const tactics: readonly Hook[] = [
  answer(Worth, worthOf),
  answer(Tactics, retuning),
  answer(Tactics, lastShots),
  answer(Tactics, (intent, view) => {
    const { vessel } = intent;
    if (speedsAreFixed(view) || !needsEnergy(view, vessel) || hasAllocated(view, vessel)) return;
    const named = Object.entries(allocationFor(intent, view));
    const data = Object.fromEntries(named.filter(([field, value]) => value || field === 'speed'));
    return [
      {
        order: Allocate.id,
        data: { ship: vessel.id, ...data },
        reason: 'pays for its plan',
        opens: true,
      },
    ];
  }),
];
