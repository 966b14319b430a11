import { Option } from 'commander';
import { random, tactician, type Captain } from 'enfilade/captains';
import { suggest, type AnyRule, type Rulebook } from 'enfilade/engine';
import { victory } from 'enfilade/rules/victory';
import type { Cli } from '../cli.ts';
import { Complaint } from '../complaint.ts';
import { loadCaptains } from '../files/plugins.ts';
import { gathered } from '../options.ts';

const TURNS = 30;

export const captainOption = (): Option =>
  new Option(
    '--captain <side=id>',
    'with --auto: tactician (the default), random, or one that a plugin exports (repeatable)',
  ).argParser(gathered);

/** The captain of each side that the computer plays, given what `--captain` says. */
export async function captainsFor(
  cli: Cli,
  sides: readonly string[],
  named: readonly string[] = [],
): Promise<Record<string, Captain>> {
  const atHand = [...(await loadCaptains(cli.pluginPaths)), tactician, random];
  const captains = new Map(sides.map((side) => [side, tactician]));
  for (const pair of named) {
    const [, side, id = ''] = /^(.+)=(.+)$/.exec(pair) ?? [];
    if (side === undefined) throw new Complaint('--captain: Give SIDE=ID, such as red=random.');
    if (!captains.has(side)) {
      throw new Complaint(`--captain: No captain plays side "${side}". Give --auto for that side.`);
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

/** What a battle must load so that captains come to an end: `victory`, with a last turn. */
export function endingFor({ modules }: Rulebook): AnyRule[] {
  const { options = {} } = modules.find(({ id }) => id === victory.id) ?? {};
  return 'turns' in options && options.turns ? [] : [victory.with({ ...options, turns: TURNS })];
}
