import { Fire, isShip, Tactics, Vessels, WeaponReach, type Vessel } from 'enfilade/combat';
import { byId } from 'enfilade/engine';
import { kindsOfOrder } from '../seats.ts';
import type { Attacks } from './attacks.ts';
import type { Candidate, Lookahead } from './lookahead.ts';
import { COURSES, nameOf, type Course, type Plan } from './plan.ts';
import type { Outcome, Playouts } from './playout.ts';

/** The ranges at which a plan may fire, besides those of a weapon's bands. */
const RANGES = [1, 2, 4, 5, 8, 15];
/** In points of damage, what a change must gain: any at all, or more than dice and guesses could explain. */
const MARGIN = { any: 0.05, clear: 1.5 };
/** Each plan is played against this many of the enemy's. With one, it wins by that one's faults. */
const SAMPLES = 2;
/** An order that loses this much at once is not played out. A fleet is worth about 1. */
const RUINOUS = 0.1;
/** The most orders of a kind that are listed for a ship. Most of those to fire name one weapon. */
const MOST = { fire: 20, other: 5 };
/** A volley is cheap to play out and turns on its dice, so it has this many times the samples. */
const VOLLEYS = 2;
/** The share of the budget for the order that goes with a way to attack. */
const A_PAIR = 0.3;

/** Something to play out, and how it has done in each sample. */
type Entrant = (sample: number) => Outcome;

function entrant(play: Entrant): Entrant {
  const outcomes: Outcome[] = [];
  return (sample) => (outcomes[sample] ??= play(sample));
}

/** By how much one leads another, on average. It is 0 if it ties in the first sample, or does worse in any. */
function leadOf(challenger: Entrant, holder: Entrant, samples = SAMPLES): number {
  let lead = 0;
  for (let sample = 0; sample < samples; sample++) {
    const by = challenger(sample).value - holder(sample).value;
    lead += by;
    if (by < 0 || !lead) return 0;
  }
  return lead / samples;
}

/** The first of each list, then the second of each, and so on. */
function interleaved<Item>(lists: readonly (readonly Item[])[]): Item[] {
  const longest = Math.max(0, ...lists.map(({ length }) => length));
  return Array.from({ length: longest }, (_, at) =>
    lists.flatMap((list) => list.slice(at, at + 1)),
  ).flat();
}

/** One change to a plan. */
interface Variation {
  readonly change: string;
  readonly plan: Plan;
}

/** The ranges that make a difference: from the least that was reached, to where the enemy is now. */
function rangesFor(look: Lookahead, { fireAt }: Plan, nearest: number, now: number): number[] {
  const bands = look
    .fleet()
    .flatMap((vessel) =>
      vessel.weapons
        .slice(0, 1)
        .flatMap(
          (weapon) => look.view.get(WeaponReach, { vessel, weapon })?.ranges.slice(0, -1) ?? [],
        ),
    );
  const farthest = Math.min(now, 2 * Math.max(...RANGES, ...bands));
  const within = [...RANGES, ...bands].filter((range) => nearest < range && range < farthest);
  const ends = [nearest, now].filter((range) => range <= farthest).map(Math.ceil);
  const gap = (range: number): number => Math.abs(Math.log((range + 1) / (fireAt + 1)));
  // To fire at less than was reached is to hold fire.
  const holding = nearest > 0 && nearest <= fireAt ? [Math.ceil(nearest) - 1] : [];
  return [...new Set([...within, ...ends]).values()]
    .sort((one, other) => gap(one) - gap(other))
    .toSpliced(2, 0, ...holding);
}

function variationsOf(plan: Plan, ranges: readonly number[], { choices }: Playouts): Variation[] {
  const picks = [...choices.values()].map((ways) =>
    ways.map((way) => {
      const others = plan.ways.filter((each) => !ways.includes(each));
      return {
        change: way || `${ways}`,
        plan: { ...plan, ways: way === ways[0] ? others : [...others, way] },
      };
    }),
  );
  const courses = [
    'close',
    'run',
    'flank left',
    'flank right',
    ...Object.keys(COURSES),
  ] as Course[];
  // A small budget reaches only the first few, and the first pick is most often a speed.
  const lists = [
    ...picks.slice(0, 1),
    ranges.map((fireAt) => ({ change: `${fireAt}`, plan: { ...plan, fireAt } })),
    courses.map((course) => ({ change: course, plan: { ...plan, course } })),
    ...picks.slice(1),
  ];
  return interleaved(
    lists.map((list) => list.filter((each) => nameOf(each.plan) !== nameOf(plan))),
  );
}

/**
 * Betters a plan one change at a time, for as long as the budget lasts. Each change is tried once
 * before any is tried again. With `ifEventful`, a plan under which nothing happens stands.
 */
export function bestPlan(
  look: Lookahead,
  playouts: Playouts,
  start: Plan,
  { now, ifEventful }: { readonly now: number; readonly ifEventful: boolean },
): { plan: Plan; outcome: Outcome } {
  const entered = (plan: Plan): Entrant =>
    entrant((sample) => playouts.play(plan, sample, look.ticksLeft));
  let [plan, holder] = [start, entered(start)];
  const { eventful, nearest } = holder(0);
  const isQuiet = ifEventful && !eventful && nearest > Math.max(...RANGES);
  const [played, changes] = [new Set([nameOf(start)]), new Set<string>()];
  while (!isQuiet && look.left > 0) {
    const ranges = rangesFor(look, plan, holder(0).nearest, now);
    const open = variationsOf(plan, ranges, playouts).filter(
      (each) => !played.has(nameOf(each.plan)),
    );
    const next = open.find(({ change }) => !changes.has(change)) ?? open[0];
    if (!next) break;
    played.add(nameOf(next.plan));
    changes.add(next.change);
    const challenger = entered(next.plan);
    const margin = holder(0).eventful || challenger(0).eventful ? MARGIN.clear : MARGIN.any;
    if (leadOf(challenger, holder) > margin) [plan, holder] = [next.plan, challenger];
  }
  return { plan, outcome: holder(0) };
}

/** What `bestOrder` takes. */
export interface Extras {
  readonly ship: Vessel;
  /** The kinds of order to leave out. */
  readonly but: readonly string[];
  readonly ticks: number;
}

function listedFor(look: Lookahead, { ship, but }: Extras): Candidate[] {
  const { view, appraiser } = look;
  const { rulebook } = look.simulator;
  // On a small budget, a module that has tactics is trusted to speak for its own orders.
  const advisers = look.isThorough ? [] : rulebook.hooks('answer', Tactics.id);
  const isAdvised = (kind: string): boolean =>
    advisers.some(({ module }) => module === rulebook.orders.get(kind)?.module);
  const kinds = kindsOfOrder({ rulebook }).filter(
    (kind) => !but.includes(kind) && !isAdvised(kind),
  );
  // The later a module is loaded, the less likely that a tactic has spoken for it.
  kinds.reverse();
  const isOneGun = ({ data: { weapons, target } }: Candidate): boolean => {
    const unit = byId(view.read(Vessels), String(target));
    return (
      Array.isArray(weapons) && weapons.length === 1 && unit !== undefined && isShip(view, unit)
    );
  };
  const lists = kinds.map((kind) =>
    kind === Fire.id
      ? look
          .list({ only: [kind], ship: ship.id, most: MOST.fire })
          .filter((each) => !isOneGun(each))
      : look.list({ only: [kind], ship: ship.id, most: MOST.other }),
  );
  const least = appraiser.worth(view) - RUINOUS;
  return interleaved(
    lists.filter(([first]) => {
      const trial = look.trial();
      return first && look.send(trial, first) && appraiser.worth(trial.state) > least;
    }),
  );
}

/** The order, of all that a ship could be given, that adds most to a plan. This finds what no tactic tells of. */
export function bestOrder(
  look: Lookahead,
  playouts: Playouts,
  plan: Plan,
  extras: Extras,
): { order: Candidate; gain: number } | undefined {
  const entered = (first?: Candidate): Entrant =>
    entrant((sample) => playouts.play(plan, sample, extras.ticks, first));
  const holder = entered();
  let best: { order: Candidate; gain: number } | undefined;
  for (const order of listedFor(look, extras)) {
    if (look.left <= 0) break;
    const gain = leadOf(entered(order), holder, SAMPLES + Number(look.isThorough));
    if (gain > (best?.gain ?? MARGIN.clear) && look.isOpen(order)) best = { order, gain };
  }
  return best;
}

/**
 * The plan with the best of the ways to attack that playouts have met. With `extras`, a way that
 * falls short is tried again after the order that most helps it, and `first` is that order.
 */
export function bestAttack(
  look: Lookahead,
  playouts: Playouts,
  start: Plan,
  { attacks, ticks, extras }: { attacks: Attacks; ticks: number; extras?: Extras },
): { plan: Plan; first?: Candidate } {
  const samples = (extras ? VOLLEYS : 1) * (look.isThorough ? SAMPLES : 1);
  const valueOf = (plan: Plan, first?: Candidate): number => {
    let sum = 0;
    for (let sample = 0; sample < samples; sample++)
      sum += playouts.play(plan, sample, ticks, first).value;
    return sum / samples;
  };
  const plain = attacks.put(start);
  const toBeat = valueOf(plain) + MARGIN.any;
  const [best] = [...playouts.attacks]
    .slice(0, MOST.other + 1)
    .map((way) => attacks.put(start, way))
    .map((plan) => ({ plan, value: valueOf(plan) }))
    .sort((one, other) => other.value - one.value);
  if (!best) return { plan: plain };

  look.renew(A_PAIR);
  const first = extras && bestOrder(look, playouts, best.plan, extras)?.order;
  if (first && valueOf(best.plan, first) > Math.max(toBeat, best.value, valueOf(plain, first)))
    return { plan: best.plan, first };
  return { plan: best.value > toBeat ? best.plan : plain };
}
