import { AttackDeclared, Vessels, type Vessel } from 'enfilade/combat';
import { byId } from 'enfilade/engine';
import type { Candidate, Lookahead } from './lookahead.ts';

/** The samples that each remaining candidate has had by the end of each heat. */
const HEATS = [2, 8, 20];
/** While no sample has shown any gain, the search for one goes on to this many. */
const MOST_SAMPLES = 32;
/** Fire is held if it would do this much more a little later. */
const WORTH_WAITING = 1.15;
const PATIENCE_SAMPLES = 4;

/** An order that does its work at once, and what the trials of it have gained. */
export interface Strike {
  readonly candidate: Candidate;
  /** Whether it is an attack with weapons. */
  attacks: boolean;
  total: number;
  samples: number;
}

/** By the ship, so that a joint attack must beat what its ships could do apart. */
export const gainOf = ({ total, samples, candidate }: Strike): number =>
  total / (samples || 1) / (candidate.ships.length || 1);

/** Weighs strikes against each other, and against doing nothing. */
export class Strikes {
  constructor(private readonly look: Lookahead) {}

  /** Those that gain, the best first. After each heat the worse go out, and the rest are tried more. */
  rank(candidates: readonly Candidate[]): Strike[] {
    const all = candidates.map((candidate) => ({
      candidate,
      attacks: false,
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
        // Only luck may be wanting, as for a salvo against heavy armor.
        field = field.filter(({ total }) => total === 0);
        continue;
      }
      const [best, next] = gaining.map(gainOf);
      const clear = samples > 2 && (next ?? 0) < 0.6 * (best ?? 0);
      const kept = samples > 2 ? 2 : Math.max(3, Math.ceil(field.length / 4));
      out = [...gaining.slice(kept), ...out];
      field = gaining.slice(0, kept);
      if (clear || samples >= (HEATS.at(-1) ?? 0)) break;
    }
    return [...field, ...out].filter(({ total }) => total > 0);
  }

  /** Whether the one order must be given before the other, or not at all, as by initiative. */
  mustPrecede(one: Strike, other: Strike): boolean {
    const apart = !one.candidate.ships.some((ship) => other.candidate.ships.includes(ship));
    return apart && !this.#allows(other, one) && this.#allows(one, other);
  }

  /** The ticks for which to hold this fire, if it would do more then than now and then together. */
  patienceFor({ candidate }: Strike): number | undefined {
    const { look } = this;
    if (look.ticksInTurn === 1) return undefined;
    const ticks = Math.ceil(look.ticksInTurn / 8);
    let [early, late] = [0, 0];
    for (let sample = 0; sample < PATIENCE_SAMPLES; sample++) {
      const played = (first: boolean, second: boolean): number => {
        const trial = look.trial(sample);
        if (first) look.send(trial, candidate);
        look.pass(trial, ticks);
        if (second) look.send(trial, candidate);
        return look.settle(trial);
      };
      const idle = played(false, false);
      early += played(true, true) - idle;
      late += played(false, true) - idle;
    }
    return late > 0 && late > early * WORTH_WAITING ? ticks : undefined;
  }

  /** Names the ship that a strike harms most. */
  reasonFor({ candidate }: Strike): string {
    const { look } = this;
    const { appraiser, view } = look;
    for (let sample = 0; sample < MOST_SAMPLES; sample++) {
      const trial = look.trial(sample);
      look.send(trial, candidate);
      const named = trial.events.find(AttackDeclared.is)?.data.target;
      const { state } = trial;
      const harm = (before: Vessel): number => {
        const after = byId(state.read(Vessels), before.id);
        return appraiser.vessel(view, before) - (after ? appraiser.vessel(state, after) : 0);
      };
      const enemies = view.read(Vessels).filter(({ side }) => side !== look.side);
      const victim = named ?? enemies.find((each) => harm(each) > 0)?.id;
      if (victim) return `the most harm that it can do is to ${victim}`;
    }
    return 'it serves the side’s goals, or its strength';
  }

  #allows(first: Strike, second: Strike): boolean {
    const trial = this.look.trial();
    this.look.send(trial, first.candidate);
    return trial.send(second.candidate.parsed)?.status !== 'refused';
  }

  #sample(strike: Strike, upTo: number): void {
    const { look } = this;
    while (strike.samples < upTo && look.left > 0) {
      const sample = strike.samples++;
      const trial = look.trial(sample);
      if (!look.send(trial, strike.candidate)) continue;
      strike.attacks ||= trial.events.some(AttackDeclared.is);
      strike.total += look.settle(trial) - look.idle(sample);
    }
  }
}
