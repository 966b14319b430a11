import { stat } from 'node:fs/promises';
import { loadBattle, type Battle } from 'enfilade/engine';
import { fileStore } from 'enfilade/event-log/node';
import { endingFor } from 'enfilade/rules/victory';
import type { Cli } from '../cli.ts';
import { openLog } from '../files/logs.ts';
import { openScenario, startBattle, warnOfIdlePlugins } from '../files/scenarios.ts';
import { insistOnSide } from '../files/sides.ts';
import { withEnding } from '../playing/captains.ts';

/** A log is known by its first line, whatever its file is called. */
async function isLog(file: string): Promise<boolean> {
  if (/\.jsonl$/i.test(file)) return true;
  const isFile = (await stat(file).catch(() => undefined))?.isFile();
  const source = isFile ? await fileStore(file).read() : undefined;
  return /^\W*"enfilade":/.test(Buffer.from(source?.slice(0, 20) ?? '').toString());
}

async function battleIn(cli: Cli, file: string, mustEnd: boolean): Promise<Battle> {
  if (!(await isLog(file))) {
    const scenario = await openScenario(cli, file);
    return startBattle(mustEnd ? withEnding(scenario) : scenario);
  }
  const saved = await openLog(cli, file, {});
  const rules = await cli.rules();
  return saved.ruled(cli, () => loadBattle(saved.log, { rules }));
}

/** The battle to host: a scenario's setup, or the end of a log. `auto` are the captains' sides. */
export async function openBattle(
  cli: Cli,
  file: string,
  auto: readonly string[] = [],
): Promise<Battle> {
  const battle = await battleIn(cli, file, auto.length > 0);
  for (const side of auto) insistOnSide(battle, side, '--auto');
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
  return auto.length ? battle.fork({ rules: endingFor(battle.rulebook, battle.state) }) : battle;
}
