import { stat } from 'node:fs/promises';
import { isLogName, startBattle } from '#internal/scenario';
import { counted } from 'enfilade/combat';
import { freshSeed, type Battle } from 'enfilade/engine';
import { fileStore } from 'enfilade/event-log/node';
import { startsLikeLog } from '#internal/event-log';
import type { Cli } from '../cli.ts';
import { openLog } from '../files/logs.ts';
import { loadSaved, openScenario, warnOfIdlePlugins } from '../files/scenarios.ts';
import { endingOf, withEnding } from '../playing/captains.ts';
import { preparations } from './preparations.ts';

/** A log is known by its first line, whatever its file is called. */
async function isLog(file: string): Promise<boolean> {
  if (isLogName(file)) return true;
  const isFile = (await stat(file).catch(() => undefined))?.isFile();
  const source = isFile ? await fileStore(file).read() : undefined;
  return source !== undefined && startsLikeLog(Buffer.from(source.slice(0, 20)));
}

async function preparedBattle(cli: Cli, file: string, timed: boolean): Promise<Battle> {
  const scenario = await openScenario(cli, file);
  const trial = startBattle(scenario);
  const played = preparations(trial, scenario.orders, await cli.plugins());
  const [first, ...more] = scenario.orders.slice(played.length);
  if (first) {
    await cli.warn(
      `Left out ${counted(more.length + 1, 'order')} of ${file}, from order ${first.number} (${first.order}) on. Only the referee's leading orders are played, while they roll nothing and move no clock. To go on from the last, serve the log that "run --log" writes.`,
    );
  }
  // The ending follows any preparations, which may take out a side's last ship and add another.
  const battle = startBattle(played.length ? scenario : await withEnding(cli, scenario, timed), {
    seed: freshSeed(),
  });
  for (const { order, data, choices } of played) battle.sendRaw(order, data, { choices });
  return battle;
}

/** The battle to host: a scenario as prepared, or the end of a log. With captains, it is `timed`. */
export async function openBattle(cli: Cli, file: string, timed = false): Promise<Battle> {
  const saved = (await isLog(file)) ? await openLog(cli, file) : undefined;
  const battle = await (saved ? loadSaved(saved) : preparedBattle(cli, file, timed));
  await warnOfIdlePlugins(cli, battle, 'Only the battles that name it will use it.');
  if (battle.terms.dice.table) {
    await cli.warn(`${file} leaves some dice to the table. Here the server rolls them all.`);
  }
  const waiting = battle.waiting();
  if (waiting) {
    await cli.warn(
      `The order "${waiting.order}" waits for an answer, and is cancelled as the dice change. Send it again.`,
    );
  }
  return battle.fork({ rules: await endingOf(cli, battle, timed) });
}
