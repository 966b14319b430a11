import { join } from 'node:path';
import * as builtIn from 'enfilade/captains';
import { isCaptain, type Captain } from 'enfilade/captains';
import { duelOf } from './cruisers.ts';
import { overloadAt4 } from './league/duellists.ts';
import { LEAGUE, matchesFor, type Match } from './matches.ts';
import { play, type Result } from './play.ts';
import { releasedTactician } from './release.ts';
import { CROWDS, slowestDecision } from './slowest.ts';

const CHECK = 'check: overload at 4 against the release';

interface Settings {
  readonly battles: number;
  /** The number of the first battle, which gives its seed, its opening and the seats. */
  readonly first: number;
  /** Only the rows whose names match this regular expression. */
  readonly match: string | undefined;
  /** The ids of the captains under test, with commas between. A script's will do. */
  readonly captain: string | undefined;
  readonly release: string | undefined;
  /** A folder for the battles' logs. */
  readonly save: string | undefined;
}

function figuresOf(results: readonly Result[]): Record<string, number> {
  const count = (ended: Result['ended']): number =>
    results.filter((each) => each.ended === ended).length;
  const mean = (of: 'own' | 'whole' | 'turns'): number =>
    Number((results.reduce((sum, each) => sum + each[of], 0) / results.length).toPrecision(3));
  const [won, lost] = [count('won'), count('lost')];
  return {
    ...{ won, lost, drawn: count('drawn') },
    '% of decided': Math.round((100 * won) / (won + lost)),
    turns: mean('turns'),
    'its CPU s': mean('own'),
    'battle CPU s': mean('whole'),
  };
}

function underTest(ids: string | undefined): Captain[] {
  const shipped = Object.values<unknown>(builtIn).filter(isCaptain);
  if (ids === undefined) return shipped.filter((captain) => captain !== builtIn.random);
  const known = [...shipped, ...Object.values(LEAGUE).map(({ opponent }) => opponent)];
  return ids.split(',').map((id) => {
    const captain = known.find((each) => each.id === id);
    if (captain) return captain;
    throw new Error(
      `There is no captain "${id}". Give ${known.map((each) => each.id).join(', ')}.`,
    );
  });
}

/** A table for each captain. Its rows are also printed as they finish, since they take long. */
export async function captainFigures(settings: Settings): Promise<Record<string, object>> {
  const { battles, first, match = '', release, save } = settings;
  const released = release === undefined ? undefined : await releasedTactician(release);
  const isWanted = ([name]: readonly [string, unknown]): boolean => new RegExp(match).test(name);
  const tables: Record<string, Record<string, object>> = {};

  function record(title: string, name: string, figures: object): void {
    (tables[title] ??= {})[name] = figures;
    console.error(
      `${title} | ${name} | ${Object.entries(figures)
        .map((each) => each.join(' '))
        .join(', ')}`,
    );
  }

  function playRow(captain: Captain, [name, row]: readonly [string, Match]): Result[] {
    const folder = save && join(save, `${captain.id} ${name}`.replace(/\W+/g, '-'));
    const results = Array.from({ length: battles }, (_, n) =>
      play(captain, row, first + n, folder),
    );
    record(captain.id, name, figuresOf(results));
    return results;
  }

  for (const captain of underTest(settings.captain)) {
    const rows = Object.entries(matchesFor(captain, released)).filter(isWanted);
    const league = rows
      .map((row) => ({ name: row[0], results: playRow(captain, row) }))
      .filter(({ name }) => name in LEAGUE);
    if (league.length > 1) {
      record(captain.id, 'the league, in all', figuresOf(league.flatMap(({ results }) => results)));
      const share = ({ results }: { results: Result[] }): number => {
        const { won = 0, lost = 0 } = figuresOf(results);
        return lost ? won / (won + lost) : 1;
      };
      const best = league.reduce((one, other) => (share(other) < share(one) ? other : one));
      record(captain.id, `its best script (${best.name})`, figuresOf(best.results));
    }
    for (const [name, crowd] of Object.entries(CROWDS).filter(isWanted)) {
      const seconds = Number(slowestDecision(captain, crowd).toPrecision(3));
      record(`${captain.id}, in one decision`, name, { 'CPU s': seconds });
    }
  }
  if (released && isWanted([CHECK, released])) {
    playRow(overloadAt4, [CHECK, { opponent: released, start: duelOf('lodestar') }]);
  }
  return tables;
}
