import type { Amendment } from 'enfilade/event-log';
import { freshSeed } from '../dice/secret.ts';
import type { Battle } from './battle.ts';
import { diceRecord } from './terms.ts';

/**
 * Just after an undo, logs a fresh seed, so that the rolls that were seen do not come again.
 * Nothing can then be redone. Gives nothing at any other time, or if the dice have no seed.
 */
export function reseed<Rules>(battle: Battle<Rules>): Amendment | undefined {
  const { log } = battle;
  const { rules, dice: old, ask } = battle.terms;
  if (!log.length || old.seed === undefined) return undefined;
  if (log.isCommand(log.length) || log.entry(log.length).kind !== 'undo') return undefined;
  const terms = { rules, dice: diceRecord({ seed: freshSeed() }, old), ...(ask && { ask }) };
  return battle.runner.keep({ kind: 'amendment', n: log.length + 1, reseeds: true, ...terms });
}
