import {
  counted,
  declareAttacks,
  Fire,
  LongestRange,
  musterFire,
  named,
  noFireAtSelf,
  type Mustered,
  type Weapon,
} from 'enfilade/combat';
import {
  answer,
  byId,
  handle,
  mention,
  provide,
  suggest,
  veto,
  type Hook,
  type Objection,
  type OrderOf,
  type Script,
  type View,
} from 'enfilade/engine';
import { arcsCover } from './arcs.ts';
import { reachOf } from './arithmetic.ts';
import { ImpulseAttackFields, ImpulseWeaponFields } from './fields.ts';
import { bearing, hexRange } from './hex.ts';
import { CurrentImpulse, impulseVessel, readyAgain, type Instant } from './state.ts';
import { RELOAD_IMPULSES } from './table-schema.ts';
import {
  HoldFire,
  LaunchOrder,
  MayFire,
  modeOfShot,
  modesOf,
  tableOf,
  typeOfShot,
  type ImpulseShot,
} from './tokens.ts';
import { fullTypeName } from './weapon-types.ts';

/** `4 hexes` */
export const hexes = (range: number): string => counted(range, 'hex', 'hexes');

const showWeapon = ({ firer, weapon }: ImpulseShot): string =>
  `${mention(firer.id)}'s ${weapon.id}`;

function firesEveryImpulse(view: View, weapon: Weapon | undefined): boolean {
  const table = weapon && tableOf(view, weapon.type);
  return table?.kind === 'hit-or-miss' && table.everyImpulse === true;
}

/** Impulse 5: when a weapon that has fired is ready again, unless it is ready now. */
export function reloadsUntil(view: View, ship: string, weapon: string): Instant | undefined {
  const { lastShots } = view.read(CurrentImpulse);
  const last = byId(named(lastShots, ship).weapons, weapon)?.at;
  const ready = last && readyAgain(view, [last], { inTurn: 1, apart: RELOAD_IMPULSES });
  if (!ready) return undefined;
  const rapid = firesEveryImpulse(view, byId(impulseVessel(view, ship).weapons, weapon));
  return rapid ? readyAgain(view, [last], { inTurn: Infinity, apart: 1 }) : ready;
}

/** Impulse 3 and 8: why a weapon cannot reach its target from where it is, if it cannot. */
export function outOfReach(view: View, shot: ImpulseShot): string | undefined {
  const { firer, target, weapon } = shot;
  const type = typeOfShot(shot);
  const table = tableOf(view, type);
  if (table.kind === 'seeking') {
    const [which, order] = [showWeapon(shot), view.get(LaunchOrder, weapon)];
    if (order)
      return `${which} launches seeking weapons, and does not fire. Give a "${order}" order.`;
    if (weapon.type === 'add') {
      return `${which} is an anti-drone rack, which the players roll for. When it hits, give that as a "damage" order (impulse 9).`;
    }
    return `${which} launches seeking weapons, which the players fly. When one strikes, give it as a "damage" order (impulse 9).`;
  }
  if (!arcsCover(weapon.arcs, bearing(firer, target.at))) {
    return `${mention(target.id)} is out of the arc of ${showWeapon(shot)}, which is ${weapon.arcs?.join(' + ')} (impulse 3).`;
  }
  const mode = modeOfShot(view, shot, table);
  const [least, greatest] = reachOf(table, mode, weapon.maxRange);
  const range = hexRange(firer.at, target.at);
  if (least <= range && range <= greatest) return undefined;
  const name = type === weapon.type ? mode?.name : type;
  const how = name ? ` in ${name} mode` : '';
  return `${mention(target.id)} is ${hexes(range)} away, and ${showWeapon(shot)} fires from ${least} to ${greatest}${how} (impulse 8).`;
}

/** The refusal of a `mode` that no firing weapon has. A destroyed weapon that has it is enough. */
function unusedMode(
  view: View,
  order: OrderOf<typeof Fire>,
  { attacks, leftOut }: Mustered,
): string | undefined {
  const { mode } = ImpulseAttackFields.of(order);
  if (mode === undefined) return undefined;
  const type = fullTypeName(mode);
  const isGoing = ({ id }: Weapon): boolean => attacks.some(({ weapons }) => weapons.includes(id));
  const whyNot = ({ id }: Weapon): string | undefined =>
    leftOut.findLast(({ weapon }) => weapon === id)?.reason;
  const hasMode = (weapon: Weapon): boolean =>
    modesOf(view, weapon.type).some((name) => name === mode || name === type);

  const { weapons } = impulseVessel(view, order.ship);
  if (weapons.some((each) => isGoing(each) && hasMode(each))) return undefined;
  const called = weapons.filter((each) => isGoing(each) || whyNot(each));
  if (called.some((each) => each.destroyed && hasMode(each))) return undefined;
  const having = called.find(hasMode);
  const known = [...new Set(called.flatMap((each) => modesOf(view, each.type)))];
  const wayOut = having ? whyNot(having) : known.length ? suggest(mode, known) : 'Leave it out.';
  return `None of the weapons that would fire has the mode "${mode}". ${wayOut}`;
}

/** Impulse 4: the firer never picks the shield. */
function namesShield({ sender }: View, order: OrderOf<typeof Fire>): string | undefined {
  if (sender === undefined || ImpulseAttackFields.of(order).shield === undefined) return undefined;
  return 'Only the referee may name the "shield" that fire strikes (impulse 4). Leave it out.';
}

/** Impulse 3 to 5 and 8: who may fire at what. */
export const fire: readonly Hook[] = [
  noFireAtSelf,
  veto(MayFire, (shot, view) => {
    const { firer, weapon, alongside } = shot;
    if (byId(alongside, weapon.id))
      return `${showWeapon(shot)} is named twice, and fires once (impulse 5).`;
    const ready = reloadsUntil(view, firer.id, weapon.id);
    if (!ready) return undefined;
    const rate = firesEveryImpulse(view, weapon)
      ? 'once an impulse'
      : `once a turn, and never within ${RELOAD_IMPULSES} impulses of its last shot (impulse 5)`;
    return `${showWeapon(shot)} fires ${rate}. It is ready on turn ${ready.turn}, impulse ${ready.impulse}.`;
  }),
  veto(MayFire, (shot, view) => outOfReach(view, shot)),

  answer(LongestRange, (weapon, view) => {
    const table = tableOf(view, weapon.type);
    if (table.kind === 'seeking') return undefined;
    const modes = table.kind === 'beam' ? [undefined] : table.modes;
    const { maxRange } = ImpulseWeaponFields.of(weapon);
    return Math.max(...modes.map((mode) => reachOf(table, mode, maxRange)[1]));
  }),

  handle(Fire, function* (order, context): Script {
    const own = (reason?: string): Objection[] => (reason ? [{ rule: 'impulse', reason }] : []);
    const mustered = yield* musterFire(order, context, (found) => {
      if (!found.attacks.length) return found.objections;
      const [mode, shield] = [unusedMode(context, order, found), namesShield(context, order)];
      return [...own(mode), ...found.objections, ...own(shield)];
    });
    yield* declareAttacks(mustered);
    yield HoldFire({ side: impulseVessel(context, order.ship).side });
  }),
  provide(HoldFire, ({ side }, { seal }) => seal(side)),
];
