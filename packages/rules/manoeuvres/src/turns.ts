import {
  isFighting,
  MayMove,
  survivingVessel,
  vesselOf,
  Vessels,
  type Vessel,
} from 'enfilade/combat';
import {
  during,
  handle,
  mention,
  modify,
  secret,
  veto,
  type Context,
  type Hook,
  type Objection,
  type Reckoning,
  type Script,
  type View,
} from 'enfilade/engine';
import { lacksControl } from 'enfilade/mechanics/damage-chart';
import { BatteriesGiveWarp, MayPay, pay, takeDefaults, type Bill } from 'enfilade/rules/energy';
import {
  AboutToStep,
  enginesOf,
  MayTurn,
  MayTurnAtRest,
  moveCostOf,
  ResetCourse,
  speedOn,
  turned,
  TurnInPlace,
} from 'enfilade/rules/movement';
import {
  impulsesBetween,
  impulseVessel,
  instantAfter,
  lastsTo,
  nowIn,
  showInstant,
  type Facing,
  type Instant,
} from 'enfilade/rulesets/impulse';
import {
  HetMade,
  isTurn,
  ManoeuvreDropped,
  ManoeuvreOrdered,
  showInPlace,
  TacMade,
  type InPlace,
} from './events.ts';
import { ManoeuvreFields, ManoeuvreLine, notServed, TURNS } from './fields.ts';
import { breakDown } from './halts.ts';
import { Het, Tac } from './orders.ts';
import { changesToCome } from './plots.ts';
import { Agendas, Histories } from './state.ts';
import { BreakdownRating, BreakdownRoll } from './tokens.ts';

const [USUAL_RATING, HETS_APART, TAC_AFTER_STOP] = [5, 8, 4];

/** Clause 6: the first impulse of each part of the turn that allows one `tac`. */
const TAC_PERIODS = [2, 8, 16, 24];

/** Clauses 3, 5 and 6. */
function billFor(view: View, vessel: Vessel, { facing }: InPlace): Bill {
  const { called, hexes } = facing ? TURNS.het : TURNS.tac;
  const { numerator, denominator } = moveCostOf(vessel);
  return {
    vessel,
    cost: enginesOf(view, vessel) ? `${hexes * numerator}/${denominator}` : 0,
    use: `for a ${called}`,
    from: view.get(BatteriesGiveWarp, vessel) ? [ManoeuvreLine, 'batteries'] : [ManoeuvreLine],
  };
}

/** A turn in place is ordered in the impulse before the one in which it is made. */
const orderAfter = (since: Instant, wait: number): string =>
  `Order it on ${showInstant(instantAfter(since, wait - 1))} or later.`;

/** Clauses 4 and 9: what bars either kind of turn at an instant. */
function barsBoth(view: View, vessel: Vessel, at: Instant): string | undefined {
  const { halt } = Histories.of(view, vessel.id);
  if (at.impulse === 1)
    return 'none is made on impulse 1 (manoeuvres 4). Order it in the next turn.';
  if (enginesOf(view, vessel)?.warp === 0)
    return 'it has no warp box left (manoeuvres 4). It needs one repaired.';
  if (halt?.by !== 'breakdown' || !lastsTo(halt.until, at)) return undefined;
  return `it is halted by a breakdown (manoeuvres 9). ${orderAfter(halt.until, 1)}`;
}

/** Clause 5. */
function barsHet(view: View, vessel: Vessel, facing: Facing, at: Instant): string | undefined {
  const { id, lastHet } = Histories.of(view, vessel.id);
  if (lacksControl(view, vessel))
    return 'it is uncontrolled (manoeuvres 5). It needs a control box repaired.';
  if (lastHet && impulsesBetween(lastHet, at) < HETS_APART)
    return `its last was on ${showInstant(lastHet)}, and they are ${HETS_APART} impulses apart (manoeuvres 5). ${orderAfter(lastHet, HETS_APART)}`;
  if (facing !== impulseVessel(view, id).facing) return undefined;
  return `it faces ${facing} already (manoeuvres 5). Name another facing.`;
}

/** Clause 6. */
function barsTac(view: View, vessel: Vessel, at: Instant): string | undefined {
  const { lastTac, nextSpeed, stopped: earlier } = Histories.of(view, vessel.id);
  const speed = speedOn(view, vessel, at.impulse);
  if (speed) return `its speed is ${speed}, and must be 0 (manoeuvres 6). Use "steer" or "het".`;
  const stopped = nextSpeed === 0 ? at : earlier;
  if (stopped && impulsesBetween(stopped, at) < TAC_AFTER_STOP)
    return `it must be at rest for ${TAC_AFTER_STOP} impulses, counted from ${showInstant(stopped)} (manoeuvres 6). ${orderAfter(stopped, TAC_AFTER_STOP)}`;
  if (lastTac?.turn !== at.turn) return undefined;
  const next = TAC_PERIODS.find((first) => first > lastTac.impulse);
  if (next && at.impulse >= next) return undefined;
  const wayOut = next ? `on impulse ${next - 1} or later` : 'in the next turn';
  return `it made one on impulse ${lastTac.impulse}, and has one for each of impulses 2–7, 8–15, 16–23 and 24–32 (manoeuvres 6). Order it ${wayOut}.`;
}

/** Clauses 4 to 6: why a ship could not turn so at an instant, as things stand. */
function cannotTurn(view: View, vessel: Vessel, way: InPlace, at: Instant): string | undefined {
  const bar =
    barsBoth(view, vessel, at) ??
    (way.facing ? barsHet(view, vessel, way.facing, at) : barsTac(view, vessel, at));
  if (bar)
    return `${mention(vessel.id)} cannot make ${showInPlace(way)} on impulse ${at.impulse}: ${bar}`;
  return view.objection(MayPay, billFor(view, vessel, way))?.reason;
}

/** What another rule has against any turn of this ship's. */
const heldBy = ({ objection }: View, vessel: Vessel): Objection | undefined =>
  objection(MayMove, vessel) ?? objection(MayTurn, vessel);

/** Clause 4: the orders `het` and `tac`. */
function* order({ ship, ...way }: InPlace & { readonly ship: string }, context: Context): Script {
  const vessel = survivingVessel(context, ship);
  const unserved = notServed(vessel);
  if (unserved) context.refuse(unserved);
  context.keepSecret(vessel.side);
  yield* takeDefaults(context, vessel);
  if (isTurn(way)) {
    const refusal = cannotTurn(context, vessel, way, instantAfter(nowIn(context), 1));
    if (refusal) context.refuse(refusal);
    context.uphold([heldBy(context, vessel)]);
  }
  yield ManoeuvreOrdered({ ship, ...way });
}

/** The least roll at which a high energy turn would now break a ship down. */
export const breakdownRatingOf = (view: View, vessel: Vessel): Reckoning =>
  view.reckon(BreakdownRating, vessel, ManoeuvreFields.of(vessel).breakdown ?? USUAL_RATING);

/** Clauses 4 to 6: a ship's waiting turn falls due. */
function* makeTurn(context: Context, ship: string): Script {
  const [vessel, { waiting }] = [vesselOf(context, ship), Agendas.of(context, ship)];
  if (!waiting || !isFighting(vessel)) return;
  const [at, { event: ordered, turn, facing: named }] = [nowIn(context), waiting];
  const reason = cannotTurn(context, vessel, waiting, at) ?? heldBy(context, vessel)?.reason;
  if (reason) {
    yield secret(vessel.side, ManoeuvreDropped({ ship, reason }, ordered));
    return;
  }

  yield* pay(context, billFor(context, vessel, waiting), ordered);
  const reset = { ship, zeroCount: true, cancelSteer: true };
  if (turn) {
    const facing = turned(impulseVessel(context, ship).facing, turn);
    const made = yield TacMade({ ship, at, turn, facing }, ordered);
    yield [ResetCourse(reset, made), TurnInPlace({ ship, facing }, made)];
  } else if (named) {
    const label = `${mention(ship)}'s high energy turn`;
    const die = context.dice.roll('1d6', 'breakdown', label, vessel);
    const roll = context.reckon(BreakdownRoll, vessel, die);
    const rating = breakdownRatingOf(context, vessel);
    const made = yield HetMade({ ship, at, facing: named, roll, rating }, ordered);
    yield ResetCourse(reset, made);
    if (roll.total < rating.total) yield TurnInPlace({ ship, facing: named }, made);
    else yield* breakDown(context, vessel, made);
  }
}

/** Clauses 4 to 6. */
export const turns: readonly Hook[] = [
  handle(Het, order),
  handle(Tac, order),
  during(AboutToStep, (_, context) =>
    context.read(Agendas).some(({ waiting }) => waiting)
      ? context.read(Vessels).map(({ id }) => makeTurn(context, id))
      : undefined,
  ),

  modify(BreakdownRoll, ({ id }, view) =>
    Histories.of(view, id).lastHet
      ? undefined
      : { amount: -2, reason: 'first of the battle', clause: '5' },
  ),
  modify(BreakdownRating, ({ id }, view) => {
    const { breakdowns } = Histories.of(view, id);
    return breakdowns
      ? { amount: -breakdowns, reason: 'earlier breakdowns', clause: '5' }
      : undefined;
  }),

  // What is still to come counts too, so that the course shown ahead is right.
  veto(MayTurnAtRest, (vessel, view) => {
    const { stopped, stopping, lastHet, lastTac } = Histories.of(view, vessel.id);
    const spoiled = [stopped, lastHet, lastTac].some((at) => at?.turn === nowIn(view).turn);
    if (!spoiled && !stopping && !changesToCome(view, vessel).length) return undefined;
    return 'the free turn needs a whole turn at speed 0, with no "het" or "tac" (manoeuvres 6).';
  }),
];
