import { Option } from 'commander';
import { startBattle } from '#internal/scenario';
import { builtInCaptains, tactician, type Captain, type Stop } from 'enfilade/captains';
import { endingAmong, lastTurnOf, listed } from 'enfilade/combat';
import { suggest, type AnyRule, type Battle } from 'enfilade/engine';
import { showMistake, type Scenario } from 'enfilade/scenario';
import type { Cli } from '../cli.ts';
import { Complaint, EXIT_NO } from '../complaint.ts';
import { placeOfThrow } from '../files/homebrew.ts';
import { loadCaptains } from '../files/plugins.ts';
import { gathered } from '../options.ts';

/** `--auto`, which names sides or means them all, and `--captain`. */
export interface CaptainFlags<Auto = true> {
  readonly auto?: Auto;
  readonly captain?: readonly string[];
}

export const captainOption = (): Option =>
  new Option(
    '--captain <side=id>',
    'with --auto: tactician (the default), quick, random, or one that a plugin exports (repeatable)',
  ).argParser(gathered);

/** The captain of each side or player that the computer plays, given what `--captain` says. */
export async function captainsFor(
  cli: Cli,
  sides: readonly string[],
  named: readonly string[] = [],
): Promise<Record<string, Captain>> {
  const atHand = [...(await loadCaptains(cli.pluginPaths)), ...builtInCaptains];
  const captains = new Map(sides.map((side) => [side, tactician]));
  for (const pair of named) {
    const [, side, id = ''] = /^(.+)=(.+)$/.exec(pair) ?? [];
    if (side === undefined) throw new Complaint('--captain: Give SIDE=ID, such as red=random.');
    if (!captains.has(side)) {
      const wayOut = sides.length
        ? `--auto gives captains to ${listed(sides)}.`
        : 'Give --auto as well.';
      throw new Complaint(`--captain: No captain plays side "${side}". ${wayOut}`);
    }
    const captain = atHand.find((each) => each.id === id);
    if (!captain) {
      const ids = atHand.map((each) => each.id);
      throw new Complaint(`--captain: There is no captain "${id}". ${suggest(id, ids)}`);
    }
    captains.set(side, captain);
  }
  return Object.fromEntries(captains);
}

/** What a battle must load to end. Captains need a last turn too, and people do not. */
export async function endingOf(cli: Cli, battle: Battle, timed = true): Promise<AnyRule[]> {
  const lastTurn = timed ? lastTurnOf(battle.rulebook, battle.state) : undefined;
  return endingAmong(await cli.rules(), battle, lastTurn);
}

/** A scenario with that ending among its rules. */
export async function withEnding(cli: Cli, scenario: Scenario, timed = true): Promise<Scenario> {
  const ending = await endingOf(cli, startBattle(scenario), timed);
  const kept = scenario.rules.filter(({ id }) => !ending.some((rule) => rule.id === id));
  return { ...scenario, rules: [...kept, ...ending] };
}

/** Whom to blame, if a captain or a rule has failed. A `viewer` learns nothing of another's orders. */
export async function complaintAboutStop(
  cli: Cli,
  stop: Stop,
  viewer?: string,
): Promise<Complaint | undefined> {
  if (stop.status === 'fault') {
    const { rule } = stop;
    const message = `A captain's order met a fault in ${rule}. Mend that plugin.`;
    return new Complaint(message, { rule, message });
  }
  if (stop.status !== 'failed') return undefined;
  const { error } = stop;
  const { captain, side } = error;
  // An order that the rules turn down is the one failure with no cause in the captain's code.
  const exitCode = 'cause' in error ? undefined : EXIT_NO;
  if (viewer !== undefined && viewer !== side) {
    const message = `The captain "${captain}" of side ${side} failed. Without --side, it is told how.`;
    return new Complaint(message, { captain, side }, exitCode);
  }
  const lines = [error.message];
  for (const file of cli.pluginPaths) {
    if (!(await loadCaptains([file])).some(({ id }) => id === captain)) continue;
    const message = `Mend the captain ${captain}.`;
    lines.push(showMistake({ ...placeOfThrow(error.cause, file), message }));
  }
  return new Complaint(lines, { captain, side, message: error.message }, exitCode);
}
