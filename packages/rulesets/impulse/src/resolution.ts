import { FireSustained, IsLost, LeftOut, ReadyShot, type Declaration } from 'enfilade/combat';
import { byId, provide, type Frozen, type Hook, type Script, type View } from 'enfilade/engine';
import { FireHeld, OrdersOpened, RunBegan, RunEnded } from './events.ts';
import { outOfReach } from './fire.ts';
import { landShots } from './landing.ts';
import { settleShields } from './shield-struck.ts';
import { CurrentImpulse, impulseVessel, type Run } from './state.ts';
import {
  impulseShot,
  modeOfShot,
  ResolveFire,
  RollShot,
  tableOf,
  type PlannedShot,
  type RolledShot,
} from './tokens.ts';

const REPLACED = 'The referee has replaced it.';

/** Why a run ends as a pulse falls due, if it does. */
function* endOfRun(view: View, { attack, weapon: id }: Frozen<Run>): Script<string | undefined> {
  const vessel = impulseVessel(view, attack.ship);
  const weapon = byId(vessel.weapons, id);
  if (!weapon || !modeOfShot(view, { attack, weapon })?.pulses) return REPLACED;
  if (yield* IsLost({ vessel })) return `${vessel.id} is destroyed.`;
  if (yield* IsLost({ vessel, weapon })) return 'It is destroyed.';
  if (impulseVessel(view, attack.target).destroyed) return `${attack.target} is destroyed.`;
  return outOfReach(view, impulseShot(view, attack, id));
}

/** The pulses that fall due, oldest first. */
function* planPulses(view: View): Script<PlannedShot[]> {
  const planned: PlannedShot[] = [];
  for (const run of view.read(CurrentImpulse).runs.filter(({ pulsed }) => !pulsed)) {
    const { attack, weapon, event, pulses, lockedUnder } = run;
    const reason = yield* endOfRun(view, run);
    if (reason) yield RunEnded({ ship: attack.ship, weapon, reason }, event);
    else planned.push({ attack, weapon, event, pulse: { nth: pulses + 1, lockedUnder } });
  }
  return planned;
}

/** Impulse 2 and 5: the weapons that still bear, in the order declared, even if since destroyed. */
function* planOrders(view: View, orders: readonly Declaration[]): Script<PlannedShot[]> {
  const planned: PlannedShot[] = [];
  for (const { attack, event } of orders) {
    const { ship } = attack;
    for (const id of attack.weapons) {
      const weapon = byId(impulseVessel(view, ship).weapons, id);
      if (!weapon || tableOf(view, weapon.type).kind === 'seeking') {
        yield LeftOut({ ship, weapon: id, rule: 'impulse', reason: REPLACED }, event);
        continue;
      }
      const reason = outOfReach(view, impulseShot(view, attack, id));
      if (reason) {
        yield FireHeld({ ship, weapon: id, reason }, event);
      } else if (modeOfShot(view, { attack, weapon })?.pulses) {
        const began = yield RunBegan({ attack, weapon: id }, event);
        planned.push({ attack, weapon: id, event: began, pulse: { nth: 1 } });
      } else {
        planned.push({ attack, weapon: id, event });
      }
    }
  }
  return planned;
}

/** Impulse 6: first every hit roll, and then the damage. */
export const resolution: Hook = provide(ResolveFire, function* ({ pulses }, context): Script {
  context.unseal();
  const { orders } = context.read(CurrentImpulse);
  if (orders.length) yield OrdersOpened({ orders: orders.length });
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
});
