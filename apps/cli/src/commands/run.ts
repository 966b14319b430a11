import { basename, resolve } from 'node:path';
import { Command, Option } from 'commander';
import { startBattle } from '#internal/scenario';
import { everyVessel, playerOf, playersOf, sidesIn } from 'enfilade/combat';
import { Rulebook, type Battle, type DiceOptions } from 'enfilade/engine';
import { writeWhole } from 'enfilade/event-log/node';
import { eventWorthAsking, tellOpening, tellUnplayed, type Scenario } from 'enfilade/scenario';
import type { Cli, Subcommand } from '../cli.ts';
import { complaintAt } from '../complaint.ts';
import { entriesInWords, kindsAfter } from '../files/entries.ts';
import { pasteable, unlikeAnOption } from '../files/installation.ts';
import { pageFor } from '../files/page.ts';
import { pluginScript, pluginsForPage } from '../files/page-plugins.ts';
import { openScenario, warnOfIdlePlugins } from '../files/scenarios.ts';
import { areOneFile, insistOnFree, numberedUntilFree, textOf } from '../files/writing.ts';
import { diceOption, filledIn, forceOption, seedOption } from '../options.ts';
import { appending } from '../playing/appending.ts';
import { purposesAsked } from '../playing/asking.ts';
import { captainOption, captainsFor, withEnding, type CaptainFlags } from '../playing/captains.ts';
import { CaptainDriver } from '../playing/captain-driver.ts';
import { askOption, traceOption, type PlayFlags } from '../playing/options.ts';
import { playThrough } from '../playing/play-through.ts';
import type { Saver } from '../playing/play-loop.ts';
import { showCalls } from '../terminal/lines.ts';

interface Flags extends PlayFlags, DiceOptions, CaptainFlags {
  readonly log?: string;
  readonly view?: string;
  readonly force?: boolean;
  readonly keepBoth?: boolean;
}

/** With its header and one more line, the log is still within what can be opened. */
const MOST_MEGABYTES = 900;

/** A file to write. Only one that was there at the start is replaced. */
interface Output {
  readonly file: string;
  readonly force: boolean;
}

/** A page to write, the name of its scenario, and the script that brings its plugins. */
interface Page extends Output {
  readonly scenario: string;
  readonly plugins: string | undefined;
}

async function outputsFor(cli: Cli, flags: Flags): Promise<(Output | undefined)[]> {
  const named = [flags.log, flags.view];
  const [log, view] = flags.keepBoth ? await numberedUntilFree(named) : named;
  if (log !== undefined && view !== undefined && (await areOneFile(log, view))) {
    throw complaintAt({ file: view }, '--log and --view both name this file. Give each its own.');
  }
  const output = async (file: string | undefined): Promise<Output | undefined> =>
    file === undefined ? undefined : { file, force: await insistOnFree(cli, file, flags.force) };
  return [await output(log), await output(view)];
}

function showSaved(cli: Cli, battle: Battle, file: string): string[] {
  const path = unlikeAnOption(file);
  const call = (...words: string[]): string => pasteable(words, cli.pluginOptions);
  const event = eventWorthAsking(battle);
  const saved = `Saved ${entriesInWords(kindsAfter(battle.log, 0))} in ${file}.`;
  const why = event && battle.tell(event)[0]?.text.replace(/\.$/, '');
  return showCalls(cli.out, [
    [`${saved} To replay the battle:`, call('replay', path)],
    ...(why ? [[`To ask why "${why}":`, call('explain', path, `${event.n}`)] as const] : []),
  ]);
}

/** The log is written whole at its first save, and added to after that. The page comes last. */
function saverOf(cli: Cli, battle: Battle, log?: Output, view?: Page): Saver {
  let append: (() => Promise<void>) | undefined;
  return {
    file: log?.file,
    async save() {
      if (append || !log) return append?.();
      await writeWhole(log.file, textOf(battle.log), { force: log.force });
      append = appending(cli, battle, log.file, battle.log);
    },
    async close(unplayed) {
      const saved = log ? showSaved(cli, battle, log.file) : [];
      if (!view) return saved;
      const { file, force, scenario, plugins } = view;
      const shown = {
        file: log?.file ?? file,
        log: battle.log,
        ...tellUnplayed(unplayed, scenario),
      };
      await writeWhole(file, await pageFor(shown, plugins), { force });
      const watch = showCalls(cli.out, [
        ['To watch it, open this page in a browser:', resolve(file)],
      ]);
      return [...saved, ...watch];
    },
  };
}

/** A side throws at the table only where the log says so, and a captain's orders are a side's. */
async function forCaptains(cli: Cli, scenario: Scenario, { ask }: Flags): Promise<Scenario> {
  const asked = ask && (await purposesAsked(cli, ask, new Rulebook(scenario.rules)));
  const table = asked && asked.dice.length > 0 && { table: asked.dice };
  return withEnding(cli, { ...scenario, dice: { ...scenario.dice, ...table } });
}

/** Every side, or its players where `--captain` names one of them and each of its ships has one. */
function seatsToPlay({ state }: Battle, { captain = [] }: Flags): string[] {
  const isNamed = (player: string): boolean =>
    captain.some((pair) => pair.startsWith(`${player}=`));
  return sidesIn(state).flatMap((side) => {
    const players = playersOf(state, side);
    const isCrewed = everyVessel(state).every((ship) => ship.side !== side || playerOf(ship));
    return isCrewed && players.some(isNamed) ? players : side;
  });
}

export const run: Subcommand = (cli) =>
  new Command('run')
    .description("play a scenario's orders and tell the battle")
    .argument('<scenario>', 'a YAML or JSON file, or - for standard input')
    .option('--log <file>', 'save the battle', filledIn)
    .option('--view <file>', 'write the battle as a web page', filledIn)
    .addOption(forceOption())
    .addOption(
      new Option('--keep-both', 'if a file exists, number the new one: battle-2.jsonl').conflicts(
        'force',
      ),
    )
    .option('--auto', 'then let captains play every side until the battle ends')
    .addOption(captainOption())
    .addOption(seedOption())
    .addOption(diceOption())
    .addOption(askOption())
    .addOption(traceOption())
    .action(async (path: string, flags: Flags) => {
      const scenario = await openScenario(cli, path);
      const [log, view] = await outputsFor(cli, flags);
      const played = flags.auto ? await forCaptains(cli, scenario, flags) : scenario;
      const battle = startBattle(played, flags);
      // Before any play, so that a plugin which cannot go into a page costs no dice.
      const plugins = view && (await pluginScript(await pluginsForPage(cli, battle.log)));
      const page = view && { ...view, scenario: basename(path), plugins };
      const seats = flags.auto ? seatsToPlay(battle, flags) : [];
      const captains = await captainsFor(cli, seats, flags.captain);
      await warnOfIdlePlugins(cli, battle, 'Add it to "rules" in the scenario.');
      await playThrough(cli, {
        battle,
        orders: scenario.orders,
        path,
        flags,
        mostMegabytes: MOST_MEGABYTES,
        opening: tellOpening(battle),
        driver: flags.auto && new CaptainDriver(cli, battle, captains),
        saver: (log ?? view) && saverOf(cli, battle, log, page),
        wayOn: '"enfilade continue" goes on from there.',
      });
    });
