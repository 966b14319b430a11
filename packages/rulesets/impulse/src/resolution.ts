import {
  fateOf,
  FireSustained,
  IsLost,
  LeftOut,
  ReadyShot,
  Vessels,
  type Declaration,
  type DeclaredAttack,
  type Weapon,
} from 'enfilade/combat';
import {
  byId,
  grouped,
  mention,
  provide,
  secret,
  type Context,
  type Frozen,
  type Hook,
  type Output,
  type Script,
  type View,
} from 'enfilade/engine';
import { FireHeld, OrdersOpened, RunBegan, RunEnded } from './events.ts';
import { outOfReach } from './fire.ts';
import { landShots } from './landing.ts';
import { settleShields } from './shield-struck.ts';
import { CurrentImpulse, impulseVessel, type Run } from './state.ts';
import {
  impulseShot,
  LoadedMode,
  modeOfShot,
  ResolveFire,
  RollShot,
  tableOf,
  type PlannedShot,
  type RolledShot,
} from './tokens.ts';

const REPLACED = 'The referee has replaced it.';

/** Impulse 2: why fire is dropped, if it is. A side's view lacks a unit that has vanished from it. */
function dropped({ read }: View, { ship, target }: DeclaredAttack): string | undefined {
  const [firer, aimedAt] = [byId(read(Vessels), ship), byId(read(Vessels), target)];
  if (!firer) return 'It has vanished.';
  if (firer.withdrawn || firer.surrendered) return `${mention(ship)} ${fateOf(firer)}.`;
  if (!aimedAt || aimedAt.hidden) return 'Its target has vanished.';
  return aimedAt.withdrawn && `${mention(target)} has withdrawn.`;
}

/** Hidden units' orders are opened apart, so that the public count does not give them away. */
function opened({ read }: View, orders: readonly Declaration[]): Output {
  const keepers = grouped(orders, ({ attack }) => {
    const firer = byId(read(Vessels), attack.ship);
    return firer?.hidden && firer.side;
  });
  return [...keepers].map(([side, { length }]) => {
    const event = OrdersOpened({ orders: length });
    return side === undefined ? event : secret(side, event);
  });
}

/** Why a run ends as a pulse falls due, if it does. */
function* endOfRun(view: View, { attack, weapon: id }: Frozen<Run>): Script<string | undefined> {
  const vessel = impulseVessel(view, attack.ship);
  const weapon = byId(vessel.weapons, id);
  if (!weapon || !modeOfShot(view, { attack, weapon })?.pulses) return REPLACED;
  if (yield* IsLost({ vessel })) return `${mention(vessel.id)} is destroyed.`;
  if (yield* IsLost({ vessel, weapon })) return 'It is destroyed.';
  if (impulseVessel(view, attack.target).destroyed)
    return `${mention(attack.target)} is destroyed.`;
  return outOfReach(view, impulseShot(view, attack, id));
}

/** The pulses that fall due, oldest first. */
function* planPulses(view: View): Script<PlannedShot[]> {
  const planned: PlannedShot[] = [];
  for (const run of view.read(CurrentImpulse).runs.filter(({ pulsed }) => !pulsed)) {
    const { attack, weapon, event, pulses, lockedUnder } = run;
    const reason = dropped(view, attack) ?? (yield* endOfRun(view, run));
    if (reason) yield RunEnded({ ship: attack.ship, weapon, reason }, event);
    else planned.push({ attack, weapon, event, pulse: { nth: pulses + 1, lockedUnder } });
  }
  return planned;
}

/** The first pulse spends the weapon's load, so the attack records that mode for the later pulses. */
function forRun(view: View, attack: DeclaredAttack, weapon: Weapon): DeclaredAttack {
  if (view.get(LoadedMode, { ship: attack.ship, weapon: weapon.id }) === undefined) return attack;
  const mode = modeOfShot(view, { attack, weapon })?.name;
  return { ...attack, ...(mode !== undefined && { mode }) };
}

/** Impulse 2 and 5: the weapons that still bear, in the order declared, even if since destroyed. */
function* planOrders(view: View, orders: readonly Declaration[]): Script<PlannedShot[]> {
  const planned: PlannedShot[] = [];
  for (const { attack, event } of orders) {
    const { ship } = attack;
    const gone = dropped(view, attack);
    for (const id of attack.weapons) {
      if (gone) {
        yield FireHeld({ ship, weapon: id, reason: gone }, event);
        continue;
      }
      const weapon = byId(impulseVessel(view, ship).weapons, id);
      if (!weapon || tableOf(view, weapon.type).kind === 'seeking') {
        yield LeftOut({ ship, weapon: id, rule: 'impulse', reason: REPLACED }, event);
        continue;
      }
      const reason = outOfReach(view, impulseShot(view, attack, id));
      if (reason) {
        yield FireHeld({ ship, weapon: id, reason }, event);
      } else if (modeOfShot(view, { attack, weapon })?.pulses) {
        const run = forRun(view, attack, weapon);
        const began = yield RunBegan({ attack: run, weapon: id }, event);
        planned.push({ attack: run, weapon: id, event: began, pulse: { nth: 1 } });
      } else {
        planned.push({ attack, weapon: id, event });
      }
    }
  }
  return planned;
}

/** Impulse 6: first every hit roll, and then the damage. */
function* resolve(context: Context, orders: readonly Declaration[], pulses: boolean): Script {
  if (orders.length) yield opened(context, orders);
  const planned = pulses ? yield* planPulses(context) : [];
  planned.push(...(yield* planOrders(context, orders)));
  if (!planned.length) return;

  for (const { attack, weapon, event, pulse } of planned) {
    if (pulse) yield FireSustained({ ship: attack.ship, weapon, target: attack.target }, event);
    else yield ReadyShot(impulseShot(context, attack, weapon), event);
  }
  const rolled: RolledShot[] = [];
  for (const shot of settleShields(context, planned)) rolled.push(yield* RollShot(shot));
  yield* landShots(context, rolled);
}

export const resolution: Hook = provide(ResolveFire, ({ pulses }, context) => {
  const { orders, runs } = context.read(CurrentImpulse);
  // Fire that resolves with its own order was never sealed, and opens no other sealed order.
  const isFresh = ({ event }: Declaration): boolean => context.soFar().some(({ n }) => n === event);
  if (pulses || !orders.every(isFresh)) context.unseal();
  return orders.length || runs.length ? resolve(context, orders, pulses) : undefined;
});
