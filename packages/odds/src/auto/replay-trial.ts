import type { Battle } from 'enfilade/engine';
import { insistOnCount, seedFor } from '../run.ts';
import { finish, trialSeed } from './match.ts';
import type { AutoOddsOptions, AutoPlan } from './question.ts';
import { variantsOf } from './variants.ts';

/** One battle of a trial. It has stand-in dice, so its log can be told, but will not verify. */
export interface ReplayedBattle {
  readonly battle: Battle;
  /** Its value in a sweep. */
  readonly value?: number | undefined;
  /** What `autoOdds` would throw. The battle is then as it stood at that moment. */
  readonly error?: unknown;
}

/** Plays one trial of `autoOdds` again, by its number from 1. It ends with any battle that fails. */
export function replayTrial(
  battle: AutoPlan['battle'],
  trial: number,
  options: AutoOddsOptions = {},
): ReplayedBattle[] {
  insistOnCount('trial', trial);
  const { matches, sweep } = variantsOf(battle, options);
  const name = { number: trial, seed: trialSeed(seedFor(battle, options.seed), trial - 1) };
  const replayed: ReplayedBattle[] = [];
  for (const [at, match] of matches.entries()) {
    const played = {
      battle: match.open(name.seed),
      value: sweep.find((each) => each.at === at)?.value,
    };
    try {
      finish(match.play(played.battle, name));
      replayed.push(played);
    } catch (error) {
      return [...replayed, { ...played, error }];
    }
  }
  return replayed;
}
