import { AttackDeclared, CourseAhead, Fire, isShip, LossTaken, Pursuers } from 'enfilade/combat';
import { Ready, TurnEnded, UsualReady, vesselOf, Vessels, WeaponLaunched } from 'enfilade/combat';
import type { Intent, Vessel } from 'enfilade/combat';
import { byId, type LoggedEvent, type View } from 'enfilade/engine';
import type { PickedOrder } from '../captain.ts';
import { plays } from '../seats.ts';
import type { Lookahead } from './lookahead.ts';
import { nameOf, planInForce, type Plan } from './plan.ts';
import { Playouts, PRESSING, repeats } from './playout.ts';
import { holdFor, Policy, type Step } from './policy.ts';
import { bestAttack, bestOrder, bestPlan } from './search.ts';

/** Each turn's search starts from this. */
const USUAL: Plan = { course: 'close', fireAt: 4, ways: [] };
/** A plan is looked at again this many times in a turn. */
const REVIEWS = { thorough: 4, quick: 2 };
/** The shares of the budget for a turn's plan, for a review of it, and for the orders outside it. */
const SHARE = { opening: 0.7, review: 0.12, others: 0.1 };
/** An order outside the plan is played out for this many ticks, if the ship is about to fire. */
const AN_EXCHANGE = 2;
/** Such orders are looked for at each review, within this range. */
const AT_CLOSE_QUARTERS = 8;

/** How hard the side presses: by how many whole turns, after the first, it has done no real harm. */
function pressingWays({ situation, view, side }: Lookahead): string[] {
  const isEnemy = (ship: string): boolean => byId(view.read(Vessels), ship)?.side !== side;
  const { rulebook } = situation.simulator;
  const isHarm = (event: LoggedEvent): boolean =>
    rulebook
      .readAs(LossTaken, event)
      .some(({ kind, ship }) => kind !== 'shield' && kind !== 'vessel' && isEnemy(ship));
  let turns = 0;
  for (const { events } of situation.past()) {
    if (turns > PRESSING.length + 1 || events.some(isHarm)) break;
    turns += events.filter(TurnEnded.is).length;
  }
  return turns > 2 ? PRESSING.slice(turns - 3, turns - 2) : [];
}

/** Whether anything has been hit, or launched by an enemy, since the seat last looked. */
function hasNews(look: Lookahead): boolean {
  const { situation } = look;
  let own = situation.given.length;
  for (const command of situation.past()) {
    const isOwn = plays(situation, command);
    if (look.showsAny(command.events, LossTaken)) return true;
    if (!isOwn && command.events.some(WeaponLaunched.is)) return true;
    if (isOwn && own-- === 0) break;
  }
  return false;
}

/** One decision where a turn has many ticks: it keeps or betters its plan, and gives the plan's next order. */
export class Planner {
  readonly #policy: Policy;
  /** The ticks of this turn that are over. */
  readonly #past: number;
  readonly #stride: number;
  #plan: Plan;
  #playouts: Playouts | undefined;

  constructor(private readonly look: Lookahead) {
    this.#policy = new Policy(look);
    this.#past = look.ticksInTurn - look.ticksLeft;
    this.#stride = Math.ceil(
      look.ticksInTurn / (look.isThorough ? REVIEWS.thorough : REVIEWS.quick),
    );
    this.#plan = USUAL;
  }

  decide(): PickedOrder {
    const { look } = this;
    const kept = planInForce(look.situation);
    this.#plan = kept ?? { ...USUAL, ways: pressingWays(look) };
    const news = kept !== undefined && hasNews(look);
    let next = kept && this.#nextStep();
    // The second tick shows what the enemy has chosen for the turn, and the last is the last chance to fire.
    const isReview = this.#past % this.#stride === 0 || this.#past === 1 || look.ticksLeft === 1;
    const commits = next?.part === 'attack' || next?.part === 'tactic';
    const isDue = !look.situation.given.length && (news || isReview || commits);
    let expected = '';
    if (!kept || isDue) {
      const before = this.#plan;
      expected = this.#search(kept === undefined);
      if (!kept || this.#plan !== before) next = this.#nextStep();
    }
    let other: PickedOrder | undefined;
    if (next?.ways?.length) {
      const before = nameOf(this.#plan);
      other = this.#chooseAttack(next);
      if (nameOf(this.#plan) !== before) [next, expected] = [this.#nextStep(), ''];
    }
    const isPreparing = next?.part === 'tactic' || next?.part === 'course';
    other ??= isPreparing ? undefined : this.#otherOrder(next, news);
    const { order, data, reason } = other ?? next ?? this.#ready();
    return { order, data, reason: `${nameOf(this.#plan)}: ${reason}${other ? '' : expected}` };
  }

  get #trials(): Playouts {
    const pressing = PRESSING.findIndex((way) => this.#plan.ways.includes(way)) + 1;
    return (this.#playouts ??= new Playouts(this.look, this.#policy, pressing));
  }

  #intents(view = this.look.view, plan = this.#plan): Intent[] {
    return this.look.fleet(view).flatMap((ship) => this.#policy.intent(view, ship, plan) ?? []);
  }

  /** Betters the plan, and says what it expects of it. */
  #search(isOpening: boolean): string {
    const { look } = this;
    const now = Math.min(...this.#intents().map(({ range }) => range));
    if (now === Infinity) return '';
    look.renew(isOpening ? SHARE.opening : SHARE.review);
    const { plan, outcome } = bestPlan(look, this.#trials, this.#plan, {
      now,
      ifEventful: !isOpening,
    });
    this.#plan = plan;
    // What an attack needs may have to be paid for as the turn opens.
    if (isOpening && this.#trials.attacks.size) {
      const options = { attacks: this.#policy.attacks, ticks: look.ticksLeft };
      this.#plan = bestAttack(look, this.#trials, plan, options).plan;
    }
    const isSame = nameOf(this.#plan) === nameOf(plan);
    const { dealt, taken } = this.#trials.damageIn(
      isSame ? outcome : this.#trials.play(this.#plan, 0, look.ticksLeft),
    );
    return dealt || taken
      ? `; expects ${dealt} damage to the enemy and ${taken} to its own in the rest of this turn`
      : '';
  }

  /** Settles how a volley is fired, and gives the order that must come before it, if one must. */
  #chooseAttack({ data }: Step): PickedOrder | undefined {
    const { look } = this;
    const ship = vesselOf(look.view, String(data.ship));
    const ticks = Math.min(look.ticksLeft, AN_EXCHANGE);
    const extras = { ship, ticks, but: [Ready.id, Fire.id, ...this.#kindsGiven(ship)] };
    const { attacks } = this.#policy;
    const { plan, first } = bestAttack(look, this.#trials, this.#plan, { attacks, ticks, extras });
    this.#plan = plan;
    return first && { ...first, reason: `this makes the most of ${attacks.in(plan)}` };
  }

  /** The kinds of order that a ship has had in this tick, and that by which its plan steers it. */
  #kindsGiven(ship: Vessel): string[] {
    const { view, situation } = this.look;
    const { pilot } = this.#policy;
    const intent = this.#policy.intent(view, ship, this.#plan);
    const course = intent && pilot.courseOf(ship.id) && pilot.steer(view, intent);
    const had = situation.given.filter(({ data }) => data.ship === ship.id);
    return [...had, ...(course ? [course] : [])].map(({ order }) => order);
  }

  /** The plan's next order that would be accepted. Every ship moves before any fires. */
  #nextStep(): Step | undefined {
    const { look } = this;
    let fire: Step | undefined;
    for (const intent of this.#intents()) {
      for (const step of this.#policy.steps(() => look.view, intent, this.#plan)) {
        const isFire = step.order === Fire.id;
        if (isFire && fire) break;
        const order = repeats(step, look.situation.given) ? undefined : look.prepare(step, true);
        const trial = look.trial();
        if (!order || !look.send(trial, order)) continue;
        if (step.part === 'course' && !this.#alters(step, trial.state)) continue;
        if (!isFire) return { ...step, data: order.data };
        fire = { ...step, data: order.data };
      }
    }
    return fire;
  }

  /** Whether a course is new to its ship. Where no move is in sight, that goes by its last such order. */
  #alters(step: Step, steered: View): boolean {
    const { look } = this;
    const id = String(step.data.ship);
    const before = JSON.stringify(this.#policy.pilot.courseOf(id));
    const after = JSON.stringify(steered.get(CourseAhead, vesselOf(steered, id)));
    if (before === undefined || before !== after) return true;
    if (before !== '[]') return false;
    for (const { order, data, events } of look.situation.past()) {
      if (events.some(TurnEnded.is)) break;
      if (order === step.order && data.ship === step.data.ship)
        return JSON.stringify(data) !== JSON.stringify(step.data);
    }
    return Object.keys(step.data).length > 1;
  }

  /** An order outside the plan: as a turn opens, before a volley, after news, or at close quarters. */
  #otherOrder(next: Step | undefined, news: boolean): PickedOrder | undefined {
    const { look } = this;
    const { given } = look.situation;
    if (given.some(({ events }) => events.some(AttackDeclared.is))) return undefined;
    const opens = this.#past === 0;
    const isReview = news || this.#past % this.#stride === 0;
    const ships = this.#intents()
      .filter(({ vessel }) => isShip(look.view, vessel))
      .filter(
        ({ vessel, range }) =>
          opens || vessel.id === next?.data.ship || (isReview && range <= AT_CLOSE_QUARTERS),
      )
      .sort((one, other) => one.range - other.range);
    look.renew(SHARE.others);
    for (const { vessel: ship } of ships) {
      // What is spent now may be wanted for a pursuer later.
      const looksFar = opens || look.view.get(Pursuers, ship).length > 0;
      const ticks = Math.min(
        look.ticksLeft,
        looksFar ? Infinity : next ? AN_EXCHANGE : this.#stride,
      );
      if (look.left < 3 * look.costOf(ticks)) break;
      const but = [Ready.id, ...this.#kindsGiven(ship), ...(opens || next ? [] : [Fire.id])];
      const found = bestOrder(look, this.#trials, this.#plan, { ship, but, ticks });
      if (found)
        return {
          ...found.order,
          reason: `this gains about ${Math.round(found.gain)} in its playouts`,
        };
    }
    return undefined;
  }

  /** For how many ticks, up to `most`, its ships would only steer, if every other held its course. */
  #quietFor(most: number): number {
    const { look } = this;
    // An enemy may turn, and so come nearer than this shows.
    const plan = { ...this.#plan, fireAt: this.#plan.fireAt + 1, course: 'straight on' } as const;
    const trial = look.trial();
    const acts = (intent: Intent): boolean =>
      [...this.#policy.steps(() => trial.state, intent, plan)].some((step) => {
        const order = look.prepare(step, true);
        return order && look.send(trial, order);
      });
    let ticks = 1;
    while (ticks < most && look.pass(trial) && !this.#intents(trial.state, plan).some(acts))
      ticks++;
    return ticks;
  }

  /** It stands until its next review, or until a ship may have something to do. */
  #ready(): PickedOrder {
    const { look } = this;
    const intents = this.#intents().sort((one, other) => one.range - other.range);
    const toReview = this.#past === 0 ? 1 : this.#stride - (this.#past % this.#stride);
    const most = Math.min(toReview, look.ticksLeft - 1, ...intents.map(holdFor));
    const impulses = this.#quietFor(most);
    const { side, player } = look.situation;
    const { until } = look.view.get(UsualReady, { side, player });
    const [nearest] = intents;
    return {
      order: Ready.id,
      data: impulses > 1 ? { impulses, ...(until && { until }) } : {},
      reason: nearest
        ? `${nearest.target.id} is at range ${Math.round(nearest.range)}`
        : 'no enemy is in sight',
    };
  }
}
