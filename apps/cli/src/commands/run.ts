import { resolve } from 'node:path';
import { Command } from 'commander';
import { counted } from 'enfilade/combat';
import type { Battle, DiceOptions } from 'enfilade/engine';
import { writeWhole } from 'enfilade/event-log/node';
import { eventWorthAsking, tellOpening } from 'enfilade/scenario';
import type { Cli, Subcommand } from '../cli.ts';
import { complaintAt } from '../complaint.ts';
import { pasteable, unlikeAnOption } from '../files/installation.ts';
import { pageFor } from '../files/page.ts';
import { openScenario, startBattle, warnOfIdlePlugins } from '../files/scenarios.ts';
import { insistOnFree } from '../files/writing.ts';
import { diceOption, filledIn, forceOption, seedOption } from '../options.ts';
import { askOption, insistOnFreeInput, traceOption, type PlayFlags } from '../playing/options.ts';
import { playThrough } from '../playing/play-through.ts';
import { showCalls } from '../terminal/lines.ts';

interface Flags extends PlayFlags, DiceOptions {
  readonly log?: string;
  readonly view?: string;
  readonly force?: boolean;
}

async function save(cli: Cli, battle: Battle, file: string, force?: boolean): Promise<string[]> {
  await writeWhole(file, battle.save(), { force });
  const path = unlikeAnOption(file);
  const call = (...words: string[]): string => pasteable(words, cli.pluginPaths);
  const event = eventWorthAsking(battle);
  const saved = `Saved ${counted(battle.log.length, 'command')} in ${file}.`;
  const why = event && battle.tell(event)[0]?.text.replace(/\.$/, '');
  return showCalls(cli.out, [
    [`${saved} To replay the battle:`, call('replay', path)],
    ...(why ? [[`To ask why "${why}":`, call('explain', path, `${event.n}`)] as const] : []),
  ]);
}

async function savePage(cli: Cli, { log }: Battle, file: string, flags: Flags): Promise<string[]> {
  await writeWhole(file, await pageFor({ file: flags.log ?? file, log }), flags);
  return showCalls(cli.out, [['To watch it, open this page in a browser:', resolve(file)]]);
}

export const run: Subcommand = (cli) =>
  new Command('run')
    .description("play a scenario's orders and tell the battle")
    .argument('<scenario>', 'a YAML or JSON file, or - for standard input')
    .option('--log <file>', 'save the battle', filledIn)
    .option('--view <file>', 'write the battle as a web page', filledIn)
    .addOption(forceOption())
    .addOption(seedOption())
    .addOption(diceOption())
    .addOption(askOption())
    .addOption(traceOption())
    .action(async (path: string, flags: Flags) => {
      const { log, view, force } = flags;
      insistOnFreeInput(path, flags);
      const scenario = await openScenario(cli, path);
      if (log !== undefined) await insistOnFree(cli, log, force);
      if (view !== undefined) await insistOnFree(cli, view, force);
      if (view && log && resolve(view) === resolve(log)) {
        throw complaintAt(
          { file: view },
          '--log and --view both name this file. Give each its own.',
        );
      }
      const battle = startBattle(scenario, flags);
      await warnOfIdlePlugins(cli, battle, 'Add it to "rules" in the scenario.');
      const saveAll = async (): Promise<string[]> => [
        ...(log === undefined ? [] : await save(cli, battle, log, force)),
        ...(view === undefined ? [] : await savePage(cli, battle, view, flags)),
      ];
      await playThrough(cli, {
        battle,
        orders: scenario.orders,
        flags,
        opening: tellOpening(battle),
        save: (log ?? view) === undefined ? undefined : saveAll,
      });
    });
