import { GuessSecrets, isOver, isShip, LossTaken, OffBow, ShotFired } from 'enfilade/combat';
import { seatOf, strengthOf, Vessels, WeakSide, Worth } from 'enfilade/combat';
import type { Intent, Vessel } from 'enfilade/combat';
import { byId, type Simulator, type View } from 'enfilade/engine';
import type { GivenOrder } from '../captain.ts';
import { plays } from '../seats.ts';
import { fairDice } from './dice.ts';
import type { Candidate, Lookahead } from './lookahead.ts';
import type { Course, Plan } from './plan.ts';
import { decides, holdFor, sightsOf, type Policy, type Step } from './policy.ts';
import { asternOf, quarryOf, rangeOf } from './position.ts';

/** A side that has done no real harm for so many turns presses on, and says so in its plan. */
export const PRESSING = ['pressing', 'pressing hard'];

/** What a ship's position is worth as a playout ends, in points of damage. */
const POSITION = {
  /** Its threat is this for each weapon, and what it has in store. Half of it is left at `range`. */
  weapon: 1.5,
  range: 12,
  /** How much of its own threat counts, and of the enemy's. */
  own: 0.5,
  enemy: 0.4,
  /** For each unit of range, and for having the enemy astern. */
  distance: 0.1,
  astern: 2,
};

/** Whether a step is left out, since the ship has had it, or another course, in this tick. */
export const repeats = (step: Step, given: readonly Omit<GivenOrder, 'events'>[]): boolean =>
  given.some(({ order, data }) => {
    if (order !== step.order || data.ship !== step.data.ship) return false;
    if (step.part === 'tactic')
      return Object.entries(step.data).every(
        ([key, value]) => typeof value === 'object' || data[key] === value,
      );
    return step.part === 'course' || (step.part === 'defence' && data.target === step.data.target);
  });

/**
 * What the enemy may do, the likeliest first. As a rule it closes, fires well and turns away. One
 * that is leaving with less in store, or has not come in a long time, is taken to keep away.
 */
function likelyPlans(look: Lookahead, view: View, isOverdue: boolean): Plan[] {
  const plan = (course: Course, fireAt: number): Plan => ({ course, fireAt, ways: [] });
  const [target] = look.fleet(view);
  const firer = target && quarryOf(look, view, target)[0]?.enemy;
  const isLeaving = firer && (view.get(OffBow, { firer, target }) ?? 0) > 90;
  const isSpent = isLeaving && view.get(Worth, firer) < view.get(Worth, target);
  const [attacks, carriesOn] = [plan('hold off', 4), plan(isLeaving ? 'run' : 'straight on', 8)];
  if (isOverdue || isSpent) return [carriesOn, attacks, plan('close', 2)];
  return [attacks, isLeaving ? carriesOn : plan('close', 2), plan('close', 8)];
}

/** Whoever acts first takes the first dice, so the order of the list of ships would favour one seat. */
const ownFirst = ({ read }: View, side: string): Vessel[] =>
  read(Vessels).toSorted((one, other) => Number(other.side === side) - Number(one.side === side));

/** A ship that has had its orders gets no more before the tick `until`, unless its `sights` change. */
interface Rest extends Pick<Intent, 'fireAt'> {
  readonly until: number;
  readonly target: string;
  readonly sights: string;
}

function restAfter(view: View, intent: Intent, tick: number): Rest {
  const { vessel, target, range, fireAt } = intent;
  const sights = sightsOf(view, vessel, range, fireAt);
  return { until: tick + holdFor(intent), target: target.id, fireAt, sights };
}

/** What came of a playout. */
export interface Outcome {
  /** In points of damage. */
  readonly value: number;
  /** The least range between a ship of the seat's and its target. */
  readonly nearest: number;
  /** Whether anything was fired at or lost. */
  readonly eventful: boolean;
  readonly end: View;
}

/** Plays plans out against what the enemy is likely to do. */
export class Playouts {
  /** Each set of ways that the seat's plans have had to pick from. */
  readonly choices = new Map<string, readonly string[]>();
  /** The ways in which the seat's attacks could have been made. */
  readonly attacks = new Set<string>();
  readonly #start: Simulator;
  readonly #enemies: readonly Plan[];
  readonly #luck: number;

  constructor(
    private readonly look: Lookahead,
    private readonly policy: Policy,
    /** From 0 to 2. */
    private readonly pressing: number,
  ) {
    const { view, side } = look;
    const trial = look.trial();
    const enemies = view.read(Vessels).filter((each) => each.side !== side);
    for (const enemy of enemies) if (decides(view, enemy)) trial.run(GuessSecrets(enemy));
    this.#start = trial.simulator();
    this.#luck = look.situation.random();

    this.#enemies = likelyPlans(look, this.#start.view(), pressing > 0);
  }

  /** Each `sample` has its own dice and its own plan for the enemy. `first` is given before the plan's orders. */
  play(plan: Plan, sample: number, ticks: number, first?: Candidate): Outcome {
    const { look, policy } = this;
    const { situation } = look;
    const trial = this.#start.trial(fairDice(sample, this.#luck));
    const theirs = this.#enemies[sample % this.#enemies.length] ?? plan;
    const given = first ? [...situation.given, first] : situation.given;
    const picked = (ways: readonly string[]): unknown => this.choices.set(ways.join(), ways);
    if (first) look.send(trial, first);

    const unsteered = new Set<string>();
    /** Whether a step would change nothing, or is not for this ship to take. */
    const isSkipped = (step: Step, { id, side }: Vessel, isOwn: boolean, tick: number): boolean => {
      if (!tick && isOwn && repeats(step, given)) return true;
      // An enemy that carries on as it was keeps its speed too.
      const carriesOn = !tick && side !== look.side && theirs.course === 'straight on';
      if (step.part !== 'course') return carriesOn && step.part === 'tactic';
      // A course with no fields only cancels the last.
      const [isBlank, wasBlank] = [Object.keys(step.data).length === 1, unsteered.has(id)];
      unsteered[isBlank ? 'add' : 'delete'](id);
      return isBlank && wasBlank;
    };

    const rests = new Map<string, Rest | undefined>();
    let [nearest, eventful] = [Infinity, false];
    for (let tick = 0; tick < ticks && !isOver(trial.state); tick++) {
      for (const ship of ownFirst(trial.state, look.side)) {
        const rest = rests.get(ship.id);
        if (!rest && rests.has(ship.id)) continue;
        const isOwn = plays(situation, seatOf(ship));
        const target = rest && byId(trial.state.read(Vessels), rest.target);
        // The last tick is the last chance to fire.
        if (target && tick < rest.until && tick !== look.ticksLeft - 1) {
          const range = rangeOf(trial.state, ship, target);
          if (isOwn) nearest = Math.min(nearest, range);
          if (sightsOf(trial.state, ship, range, rest.fireAt) === rest.sights) continue;
        }
        const its = ship.side === look.side ? plan : theirs;
        const intent = policy.intent(trial.state, ship, its, isOwn ? picked : undefined);
        rests.set(ship.id, intent && restAfter(trial.state, intent, tick));
        if (!intent) continue;
        if (isOwn) nearest = Math.min(nearest, intent.range);
        for (const step of policy.steps(() => trial.state, intent, its)) {
          if (isOwn) for (const way of step.ways ?? []) this.attacks.add(way);
          const order = !isSkipped(step, ship, isOwn, tick) && look.prepare(step, isOwn);
          if (order) look.send(trial, order);
        }
      }
      if (!look.pass(trial)) break;
      eventful ||= look.showsAny(trial.events, ShotFired, LossTaken);
    }
    const end = trial.simulator().view();
    const { appraiser } = look;
    // Once the battle is over, what a ship has kept and where it lies are of no use.
    const goesOn = Number(!isOver(end));
    const worth = appraiser.worth(end, goesOn / (1 + this.pressing / 2)) / appraiser.point;
    return { value: worth + goesOn * this.#position(end), nearest, eventful, end };
  }

  /** The damage that the enemy's ships, and the side's own, have taken by the end of a playout. */
  damageIn({ end }: Outcome): { dealt: number; taken: number } {
    const { view, side } = this.look;
    const damage = { dealt: 0, taken: 0 };
    for (const ship of view.read(Vessels).filter((each) => isShip(view, each))) {
      const then = byId(end.read(Vessels), ship.id);
      const lost = then ? strengthOf(view, ship).left - strengthOf(end, then).left : 0;
      damage[ship.side === side ? 'taken' : 'dealt'] += Math.max(0, lost);
    }
    return damage;
  }

  #position(view: View): number {
    const { look, policy, pressing } = this;
    let sum = 0;
    for (const ship of look.fleet(view).filter((each) => isShip(view, each))) {
      const [quarry] = quarryOf(look, view, ship);
      if (!quarry) continue;
      const { enemy, range } = quarry;
      const threat = (firer: Vessel, target: Vessel): number => {
        const guns = firer.weapons.filter((each) => !each.destroyed).length;
        const power = guns && POSITION.weapon * guns + Math.max(0, view.get(Worth, firer));
        const opening = 1 + (view.get(WeakSide, { firer, target }) ?? 0) / 2;
        const bearing = 1 - asternOf(view, firer, target) / 2;
        return (power * opening * bearing) / (1 + (range / POSITION.range) ** 2);
      };
      const away = POSITION.distance * range + POSITION.astern * asternOf(view, ship, enemy);
      sum -= POSITION.enemy * threat(enemy, ship);
      sum += policy.isShy(ship)
        ? away
        : POSITION.own * threat(ship, enemy) - away * (1 + 2 * pressing);
    }
    return sum;
  }
}
