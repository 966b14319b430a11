import {
  DamageDealt,
  isFighting,
  MayAttack,
  MayLaunch,
  survivingVessel,
  vesselOf,
  Vessels,
  type Vessel,
} from 'enfilade/combat';
import {
  during,
  handle,
  mention,
  secret,
  veto,
  type Context,
  type Hook,
  type Script,
  type View,
} from 'enfilade/engine';
import { boxesOf, destroyBox, WARP_ENGINES } from 'enfilade/mechanics/damage-chart';
import { PayEnergy, reinforce } from 'enfilade/rules/energy';
import {
  AfterImpacts,
  ChangeSpeed,
  enginesOf,
  hexesFlown,
  moveCostOf,
  ResetCourse,
  speedOf,
  TurnInPlace,
} from 'enfilade/rules/movement';
import { FACINGS, instantAfter, lastsTo, nowIn, showInstant } from 'enfilade/rulesets/impulse';
import { BrokeDown, DecelerationDeclared, DecelerationDirected, ShipHalted } from './events.ts';
import { ManoeuvreLine, notServed } from './fields.ts';
import { Decelerate } from './orders.ts';
import { changesToCome } from './plots.ts';
import { Agendas, Histories } from './state.ts';

const [HALT_IMPULSES, SILENT_IMPULSES, IMPULSES_TO_STOP] = [16, 8, 2];
const [FIRST_DECELERATION, LAST_DECELERATION] = [2, 30];

/** Clause 9. It gives the halt's event. */
function* halt(
  view: View,
  ship: string,
  by: 'breakdown' | 'deceleration',
  cause: number,
): Script<number> {
  const at = nowIn(view);
  const halted = yield ShipHalted({ ship, at, until: instantAfter(at, HALT_IMPULSES), by }, cause);
  yield ChangeSpeed({ ship, speed: 0 }, halted);
  yield ResetCourse({ ship, zeroCount: true, barSlip: true }, halted);
  return halted;
}

/** Clause 7. `failed` is the event of the high energy turn. */
export function* breakDown(context: Context, vessel: Vessel, failed: number): Script {
  const { id: ship } = vessel;
  const reason = 'a breakdown';
  const label = `${mention(ship)}'s facing after ${reason}`;
  const die = context.dice.roll('1d6', 'facing', label, vessel);
  const facing = FACINGS[die - 1] ?? 'A';
  const silentUntil = instantAfter(nowIn(context), SILENT_IMPULSES);
  const broke = yield BrokeDown({ ship, facing, silentUntil }, failed);

  yield* halt(context, ship, 'breakdown', broke);
  // A line gives no more than it has, so rounding up empties it of a third too.
  const cost = Math.ceil(ManoeuvreLine.left(context, vessel));
  if (cost) yield PayEnergy({ vessel, cost, use: `to ${reason}`, from: [ManoeuvreLine] }, broke);
  yield TurnInPlace({ ship, facing }, broke);

  const left = (engine: string): number => boxesOf(context, vessel, engine);
  for (let lost = Math.floor((enginesOf(context, vessel)?.warp ?? 0) / 5); lost > 0; lost--) {
    const system = WARP_ENGINES.reduce((most, each) => (left(each) > left(most) ? each : most));
    yield destroyBox(context, { ship, system, reason }, broke);
  }
  yield DamageDealt({ ship, amount: 2, reason }, broke);
}

/** Clause 7: why a ship cannot fire or launch, if it has just broken down. */
export function silenced(view: View, { id }: Vessel): string | undefined {
  const { silentUntil } = Histories.of(view, id);
  if (!silentUntil || !lastsTo(silentUntil, nowIn(view))) return undefined;
  return `${mention(id)} has broken down, and cannot fire or launch in that impulse or the next ${SILENT_IMPULSES} (manoeuvres 7). Wait for ${showInstant(instantAfter(silentUntil, 1))}.`;
}

/** Clause 8: why a ship cannot decelerate now, if it cannot. */
function cannotDecelerate(view: View, vessel: Vessel): string | undefined {
  const [ship, { impulse }] = [mention(vessel.id), nowIn(view)];
  const { stopping } = Histories.of(view, vessel.id);
  if (stopping)
    return `${ship} is stopping already, and that cannot be changed (manoeuvres 8). It halts on impulse ${stopping.haltsOn}.`;
  if (impulse < FIRST_DECELERATION || impulse > LAST_DECELERATION)
    return `A deceleration is given on impulses ${FIRST_DECELERATION} to ${LAST_DECELERATION}, and this is impulse ${impulse} (manoeuvres 8). Wait for impulse ${FIRST_DECELERATION}, or order a lower speed on impulse 1.`;
  if (speedOf(view, vessel)) return undefined;
  return `${ship} is at speed 0, and can decelerate only once it is moving (manoeuvres 8).`;
}

/** Clause 8: half of the warp for the steps that a ship has left after this impulse. */
function energySaved(view: View, vessel: Vessel): number {
  if (!enginesOf(view, vessel)) return 0;
  const next = nowIn(view).impulse + 1;
  const changes = changesToCome(view, vessel).filter(([impulse]) => impulse >= next);
  const { numerator, denominator } = moveCostOf(vessel);
  const steps = hexesFlown({ [next]: speedOf(view, vessel), ...Object.fromEntries(changes) });
  return Math.floor((steps * numerator) / (2 * denominator));
}

/** A ship halts, if its deceleration falls due. */
function* decelerate(view: View, ship: string, impulse: number): Script {
  const [vessel, { stopping }] = [vesselOf(view, ship), Histories.of(view, ship)];
  if (stopping?.haltsOn !== impulse || !isFighting(vessel)) return;
  const [energy, { shield }] = [energySaved(view, vessel), Agendas.of(view, ship)];
  const halted = yield* halt(view, ship, 'deceleration', stopping.event);
  if (energy) yield* reinforce(view, { vessel, energy, shield }, halted);
}

/** Clauses 7 to 9. */
export const halts: readonly Hook[] = [
  veto(MayAttack, ({ firer }, view) => silenced(view, firer)),
  veto(MayLaunch, ({ firer }, view) => silenced(view, firer)),

  handle(Decelerate, function* ({ ship, shield }, context): Script {
    const vessel = survivingVessel(context, ship);
    const refusal = notServed(vessel) ?? cannotDecelerate(context, vessel);
    if (refusal) context.refuse(refusal);
    const haltsOn = nowIn(context).impulse + IMPULSES_TO_STOP;
    const declared = yield DecelerationDeclared({ ship, haltsOn });
    if (!shield) return;
    context.keepSecret(vessel.side, ['shield']);
    yield secret(vessel.side, DecelerationDirected({ ship, shield }, declared));
  }),

  during(AfterImpacts, ({ impulse }, view) =>
    view.read(Histories).some(({ stopping }) => stopping)
      ? view.read(Vessels).map(({ id }) => decelerate(view, id, impulse))
      : undefined,
  ),
];
