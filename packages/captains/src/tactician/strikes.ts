import { AttackDeclared, Fire, isFighting, isShip, Vessels } from 'enfilade/combat';
import { WeaponLaunched, type Vessel } from 'enfilade/combat';
import { byId } from 'enfilade/engine';
import type { PickedOrder } from '../captain.ts';
import type { Candidate, Lookahead } from './lookahead.ts';
import type { Repertoire } from './repertoire.ts';

/** The samples that each remaining candidate has had by the end of each heat. */
const HEATS = [2, 8, 20];
/** While no sample has shown any gain, the search for one goes on to this many. */
const MOST_SAMPLES = 32;
/** A joint attack is a gamble, which wins a short race by luck. Many samples tell it from plain fire. */
const PLAY_OFF = 64;

/** An order that does its work at once, and what the trials of it have gained. */
export interface Strike {
  readonly candidate: Candidate;
  total: number;
  samples: number;
}

/** By the ship, so that a joint attack must beat what its ships could do apart. */
const gainOf = ({ total, samples, candidate }: Strike): number =>
  total / (samples || 1) / (candidate.ships.length || 1);

/** Whether an attack is only a part of one with all of its ship's weapons. */
function isPartOf(part: Candidate, whole: Candidate): boolean {
  const rest = ({ order, data }: Candidate): string =>
    JSON.stringify([order, { ...data, weapons: undefined }]);
  return whole.data.weapons === 'all' && part.data.weapons !== 'all' && rest(part) === rest(whole);
}

/** Weighs strikes against each other, and against doing nothing. */
export class Strikes {
  readonly #idle: number[] = [];
  /** Where the enemy has something small in flight, each is judged once that has moved. */
  readonly #ticks: number;

  constructor(
    private readonly look: Lookahead,
    private readonly repertoire: Repertoire,
  ) {
    const { view, side } = look;
    const isComing = (each: Vessel): boolean =>
      each.side !== side && isFighting(each) && !isShip(view, each);
    this.#ticks = Number(view.read(Vessels).some(isComing));
  }

  /** Those that gain, the best first. A part of an attack is tried only if no whole one gains. */
  rank(candidates: readonly Candidate[]): Strike[] {
    const parts = candidates.filter((part) => candidates.some((whole) => isPartOf(part, whole)));
    const raced = this.#race(candidates.filter((each) => !parts.includes(each)));
    if (!raced.length) return this.#race(parts);
    return this.#isBetterApart(raced) ? raced.filter((each) => !this.#isJoint(each)) : raced;
  }

  /** Whether a strike joins several ships, or one ship's weapons in a way that `fire` does not. */
  #isJoint({ candidate }: Strike): boolean {
    const { order, ships } = candidate;
    return order !== Fire.id && (ships.length > 1 || this.repertoire.attacking.has(order));
  }

  /** Whether the best is a joint attack whose ships would do more by striking one after another. */
  #isBetterApart(ranked: readonly Strike[]): boolean {
    const { look } = this;
    const [joint] = ranked;
    if (!joint || !this.#isJoint(joint)) return false;
    const alone = ranked.filter((each) => !this.#isJoint(each));
    let left = joint.candidate.ships.flatMap(
      (ship) => alone.find(({ candidate }) => candidate.ships[0] === ship) ?? [],
    );
    const apart: Strike[] = [];
    for (let next = look.firstOf(left); next; next = look.firstOf(left)) {
      apart.push(next);
      left = left.filter((each) => !apart.includes(each));
    }
    const worthOf = (strikes: readonly Strike[], sample: number): number => {
      const trial = look.trial(sample);
      for (const { candidate } of strikes) look.send(trial, candidate);
      look.settle(trial, this.#ticks);
      return look.appraiser.strength(trial.state);
    };
    let lead = 0;
    for (let sample = 0; apart.length && sample < PLAY_OFF; sample++) {
      lead += worthOf(apart, sample) - worthOf([joint], sample);
    }
    return lead > 0;
  }

  /** After each heat the worse go out, and the rest are tried more. */
  #race(candidates: readonly Candidate[]): Strike[] {
    const all = candidates.map((candidate) => ({
      candidate,
      total: 0,
      samples: 0,
    }));
    const byGain = (one: Strike, other: Strike): number => gainOf(other) - gainOf(one);
    let field: Strike[] = all;
    let out: Strike[] = [];
    for (const samples of [...HEATS, MOST_SAMPLES]) {
      for (const strike of field) this.#sample(strike, samples);
      field = field.toSorted(byGain);
      const gaining = field.filter(({ total }) => total > 0);
      if (!gaining.length) {
        // Those that lose nothing may still gain on better dice, as a salvo against heavy armor does.
        field = field.filter(({ total }) => total === 0);
        continue;
      }
      const [best, next] = gaining.map(gainOf);
      const clear = field.length === 1 || (samples > 2 && (next ?? 0) < 0.6 * (best ?? 0));
      const kept = samples > 2 ? 2 : Math.max(3, Math.ceil(field.length / 4));
      out = [...gaining.slice(kept), ...out];
      field = gaining.slice(0, kept);
      if (clear || !this.look.isThorough || samples >= (HEATS.at(-1) ?? 0)) break;
    }
    return [...field, ...out].filter(({ total }) => total > 0);
  }

  /** A strike as it is given. Where only some weapons would fire it names them, which reads better. */
  orderFor({ candidate }: Strike): PickedOrder {
    const { look } = this;
    const { order, data, ships } = candidate;
    const reason = this.#reasonFor(candidate);
    const trial = look.trial();
    look.send(trial, candidate);
    const weapons = trial.events.find(AttackDeclared.is)?.data.weapons ?? [];
    const carried = byId(look.view.read(Vessels), ships[0] ?? '')?.weapons.length ?? 0;
    if (data.weapons !== 'all' || weapons.length === carried) return { order, data, reason };
    const named = { ...data, weapons };
    const parsed = look.situation.simulator.prepare(order, named, look.side, look.situation.player);
    const isOpen = parsed.status === 'parsed' && look.isOpen({ parsed });
    return { order, data: isOpen ? named : data, reason };
  }

  /** Names the ship that a strike harms most. */
  #reasonFor(candidate: Candidate): string {
    const { look } = this;
    const { appraiser, view } = look;
    for (let sample = 0; sample < MOST_SAMPLES; sample++) {
      const trial = look.trial(sample);
      look.send(trial, candidate);
      const sought = trial.events.find(WeaponLaunched.is)?.data.target;
      if (sought) return `sends a weapon after ${sought}`;
      const named = trial.events.find(AttackDeclared.is)?.data.target;
      const { state } = trial;
      const harm = (before: Vessel): number => {
        const after = byId(state.read(Vessels), before.id);
        return appraiser.vessel(view, before) - (after ? appraiser.vessel(state, after) : 0);
      };
      const enemies = view.read(Vessels).filter(({ side }) => side !== look.side);
      const victim = enemies.find((each) => (named ? each.id === named : harm(each) > 0));
      if (victim && !isShip(view, victim)) return `tries to stop ${victim.id} before it does harm`;
      if (victim) return `the most harm that it can do is to ${victim.id}`;
    }
    return 'it serves the side’s goals, or its strength';
  }

  #sample(strike: Strike, upTo: number): void {
    const { look } = this;
    while (strike.samples < upTo && look.left > 0) {
      const sample = strike.samples++;
      const trial = look.trial(sample);
      if (!look.send(trial, strike.candidate)) continue;
      const idle = (this.#idle[sample] ??= look.settle(look.trial(sample), this.#ticks));
      strike.total += look.settle(trial, this.#ticks) - idle;
    }
  }
}
