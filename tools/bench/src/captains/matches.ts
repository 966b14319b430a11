import { resolve } from 'node:path';
import { forbidding, random, type Captain } from 'enfilade/captains';
import type { AnyRule } from 'enfilade/engine';
import { createJiti } from 'jiti';
import { anyDuel, duelOf, duelWithModules, usesOfDuelModules } from './cruisers.ts';
import { holdRange, overloadAt2, overloadAt4, plasmaAndRun } from './league/duellists.ts';
import { focusFire } from './league/focus-fire.ts';
import { pointAndShoot } from './league/point-and-shoot.ts';
import { script } from './script.ts';
import { armoredStation, cutters, frigates, spanFleets, squadrons, unarmed } from './starts.ts';
import type { Start } from './starts.ts';

/** Whom the captain under test meets, and in what ships. */
export interface Match {
  readonly opponent: Captain;
  readonly start: Start;
}

type Matches = Readonly<Record<string, Match>>;

const { drift } = await createJiti(import.meta.url).import<{ drift: AnyRule }>(
  resolve('examples/drift/drift.ts'),
);

/** Each script has the ships that suit it, and so has the captain under test. */
export const LEAGUE: Matches = {
  'league: overload at 4': { opponent: overloadAt4, start: duelOf('lodestar') },
  'league: overload at 2': { opponent: overloadAt2, start: duelOf('lodestar', 'jackdaw') },
  'league: hold range 15': { opponent: holdRange, start: duelOf('jackdaw') },
  'league: plasma and run': { opponent: plasmaAndRun, start: duelOf('salamander') },
  'league: focus fire': { opponent: focusFire, start: squadrons },
  'league: drift': { opponent: pointAndShoot, start: (n) => cutters(drift, n) },
};

/** A captain's rows. `released` is the tactician of an earlier release. */
export const matchesFor = (captain: Captain, released: Captain | undefined): Matches => ({
  ...LEAGUE,
  ...(released && { 'the release, cruisers': { opponent: released, start: anyDuel } }),
  'forbidden: the duel modules': {
    opponent: forbidding(captain, usesOfDuelModules()),
    start: duelWithModules,
  },
  'basic: random, span': { opponent: random, start: spanFleets },
  'basic: random, impulse with energy': { opponent: random, start: frigates },
  'basic: the script, span': { opponent: script, start: spanFleets },
  'basic: an armored station': { opponent: script, start: armoredStation },
  'basic: unarmed, with a homebrew order': { opponent: script, start: unarmed },
  'itself, span': { opponent: captain, start: spanFleets },
  'itself, frigates': { opponent: captain, start: frigates },
  'itself, cruisers': { opponent: captain, start: anyDuel },
  'itself, cruisers with the duel modules': { opponent: captain, start: duelWithModules },
});
