import { execFile } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { autoplay, tactician } from 'enfilade/captains';
import { Clock } from 'enfilade/combat';
import { impulse } from 'enfilade/rulesets/impulse';
import { span } from 'enfilade/rulesets/span';
import { hostedBy } from '../examples.ts';
import { bigBattle, MATCHES, type MatchName } from './matches.ts';
import { cpuSecondsOf, type Result } from './play.ts';

const MOVES_TO_WARM_UP = 4;
const MOVES_TIMED = 40;

export interface MatchFigures {
  readonly battles: number;
  readonly won: number;
  readonly lost: number;
  readonly drawn: number;
  readonly cpuSecondsEach: number;
}

export interface CaptainFigures {
  readonly matches: Readonly<Record<string, MatchFigures>>;
  /** The slowest decision for a side of six ships, in CPU seconds. */
  readonly slowestDecision: Readonly<Record<'span' | 'impulse', number>>;
}

/** Processes and not threads, so that each can count its own CPU time. */
async function playOnAllCores(battles: number, matches: readonly MatchName[]): Promise<Result[]> {
  const child = fileURLToPath(new URL('child.js', import.meta.url));
  const step = availableParallelism();
  const shares = Array.from({ length: step }, async (_, first) => {
    const job = JSON.stringify([{ battles, first, step }, matches]);
    const { stdout } = await promisify(execFile)(process.execPath, [child, job]);
    return JSON.parse(stdout) as Result[];
  });
  return (await Promise.all(shares)).flat();
}

function figuresOf(results: readonly Result[]): MatchFigures {
  const count = (ended: Result['ended']): number =>
    results.filter((each) => each.ended === ended).length;
  const seconds = results.reduce((sum, { cpuSeconds }) => sum + cpuSeconds, 0);
  const battles = results.length;
  return {
    battles,
    won: count('won'),
    lost: count('lost'),
    drawn: count('drawn'),
    cpuSecondsEach: seconds / battles,
  };
}

function timedMoves(ruleset: 'span' | 'impulse', count: number): number[] {
  const battle = bigBattle(hostedBy([{ span, impulse }[ruleset]]), ruleset);
  const moves = autoplay(battle, { captains: { blue: tactician, red: tactician } });
  const times = Array.from({ length: count }, () => cpuSecondsOf(() => moves.next()));
  if (battle.log.length < count) {
    throw new Error(`The captains stopped at ${battle.state.get(Clock, undefined)?.label}.`);
  }
  return times;
}

function slowestDecision(ruleset: 'span' | 'impulse'): number {
  timedMoves(ruleset, MOVES_TO_WARM_UP);
  return Math.max(...timedMoves(ruleset, MOVES_TIMED));
}

/** Plays each match that many times. With `word`, only those that have it in their names. */
export async function captainFigures(battles = 200, word = ''): Promise<CaptainFigures> {
  const names = (Object.keys(MATCHES) as MatchName[]).filter((name) => name.includes(word));
  const results = await playOnAllCores(battles, names);
  return {
    matches: Object.fromEntries(
      names.map((name) => [name, figuresOf(results.filter(({ match }) => match === name))]),
    ),
    slowestDecision: { span: slowestDecision('span'), impulse: slowestDecision('impulse') },
  };
}
