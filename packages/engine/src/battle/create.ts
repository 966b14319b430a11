import { Log, messageOf } from 'enfilade/event-log';
import type { Slices } from 'enfilade/reducer';
import { Rulebook } from '../load/rulebook.ts';
import { SetupError } from '../load/problems.ts';
import { foldOf } from '../load/fold-of.ts';
import { insistOnOptions, parseSetup } from '../load/setup.ts';
import { SetupSecrets } from '../plugin/built-in.ts';
import type { AnyRule } from '../plugin/rule.ts';
import type { SetupInput } from '../plugin/vocabulary.ts';
import { viewOf } from '../resolve/rule-queries.ts';
import { withOptionSecrets } from '../units/option-secrets.ts';
import { Battle } from './battle.ts';
import { forkLog, type ForkOptions } from './fork.ts';
import { logFrom, type LogSource } from './replay.ts';
import { termsOf, type TermsOptions } from './terms.ts';

/** What a battle starts from, besides the setup that its modules ask for. */
export interface BattleOptions<Rules> extends TermsOptions {
  /** In any order. Each brings what it requires. */
  readonly rules: readonly Rules[];
  readonly title?: string | undefined;
}

/** Starts a battle. Throws a `SetupError` that lists what is wrong with the rules or the ships. */
export function createBattle<Rules extends AnyRule>(
  options: BattleOptions<Rules> & NoInfer<SetupInput<Rules>>,
): Battle<Rules> {
  const { rules, title, seed, dice, table, ask, ...given }: BattleOptions<Rules> = options;
  const rulebook = new Rulebook(rules);
  const setup = parseSetup(rulebook, given);
  const loaded = rulebook.modules.map(({ rule }) => rule);
  let slices: Slices;
  try {
    slices = foldOf([rulebook]).initial(setup);
  } catch (error) {
    throw new SetupError([{ path: ['rules'], message: `A plugin failed: ${messageOf(error)}.` }]);
  }
  const secrets = viewOf(rulebook, {}).get(SetupSecrets, setup);
  const terms = termsOf(rulebook, { seed, dice, table, ask });
  const log = Log.start({
    ...(title !== undefined && { title: String(title) }),
    ...withOptionSecrets(terms, rulebook, viewOf(rulebook, slices)),
    setup,
    ...(secrets.length > 0 && { secrets }),
  });
  const battle = new Battle<Rules>(log, loaded);
  insistOnOptions(rulebook, battle.state);
  return battle;
}

/** What `loadBattle` takes. */
export interface LoadOptions<Rules> {
  /** The modules at hand. The log takes those that it names, with the options that it holds. */
  readonly rules: readonly Rules[];
  /** Where to branch, and what to change there. */
  readonly fork?: ForkOptions;
  /**
   * Plays on with dice from this seed, in place of the log's own, to ask "what if". A side's view
   * can then be gone on with, as if nothing were hidden from it. What is played will not verify.
   */
  readonly standInSeed?: string;
}

/** Goes on with a saved battle. Throws a `LogError` if it is damaged, or needs a module not given. */
export function loadBattle<Rules extends AnyRule>(
  source: LogSource,
  { rules, fork = {}, standInSeed }: LoadOptions<Rules>,
): Battle<Rules> {
  if (standInSeed !== undefined) {
    const log = logFrom(source);
    return new Battle(log.upTo(fork.at ?? log.length), rules, standInSeed);
  }
  return new Battle(forkLog(logFrom(source), rules, fork), [...rules, ...(fork.rules ?? [])]);
}
