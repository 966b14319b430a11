import { random, tactician, type Captain } from 'enfilade/captains';
import {
  LandHit,
  presentVessel,
  shipName,
  survivingVessel,
  TrueRange,
  TurnEnded,
} from 'enfilade/combat';
import {
  createBattle,
  defineEvent,
  defineOrder,
  defineRule,
  defineState,
  handle,
} from 'enfilade/engine';
import type { AnyRule, Battle, Data, Script } from 'enfilade/engine';
import { victory } from 'enfilade/rules/victory';
import { span } from 'enfilade/rulesets/span';
import { builtInRules } from 'enfilade/scenario';
import * as z from 'zod/mini';
import { script } from './script.ts';

/** As `--auto` ends a battle. */
const TURNS = 30;

export type Side = 'blue' | 'red';

/** The tactician against an opponent. */
export interface Match {
  readonly opponent: Captain;
  /** A battle in which the tactician has the side `own`. */
  readonly start: (seed: string, own: Side) => Battle;
}

const Grappled = defineEvent('grappled', { schema: z.object({ ship: z.string() }) });
const Grapplers = defineState<string[]>('grapplers', {
  initial: () => [],
  reducers: (on) => [
    on(Grappled, (ships, { ship }) => ships.push(ship)),
    on(TurnEnded, (ships) => ships.splice(0)),
  ],
});
const Grapple = defineOrder('grapple', {
  schema: z.strictObject({ ship: shipName, target: shipName }),
  units: ({ ship }) => [ship],
});

/** Homebrew that offers no values and gives no hint: once a Round, within 3 Spans, a hit of 2d6. */
const grapples = defineRule({
  id: 'grapples',
  version: '1.0.0',
  requires: [span],
  defines: [Grappled, Grapplers, Grapple],
  rules: () => [
    handle(Grapple, function* (order, context): Script {
      const firer = survivingVessel(context, order.ship);
      const target = presentVessel(context, order.target, ['target']);
      if (context.read(Grapplers).includes(firer.id)) context.refuse('Once a Round.');
      if ((context.get(TrueRange, { firer, target })?.amount ?? 0) > 3) context.refuse('Too far.');
      yield Grappled({ ship: firer.id });
      yield* LandHit({
        ship: target.id,
        amount: context.dice.roll('2d6', 'grapple'),
        volley: 'order',
      });
    }),
  ],
});

const lasers = (mounts: readonly string[], damage = 3, maxDamage = 15): Data[] =>
  mounts.map((mount, at) => ({
    id: `gun-${at}`,
    type: 'laser',
    mount,
    damage,
    maxDamage,
    range: [4, 8, 12],
  }));

/** Blue starts in the south, out of range of red. */
const spanShip = (side: Side, file: number, more: Data = {}): Data => ({
  ...{ id: `${side}-${file}`, side, at: [file * 4, side === 'blue' ? 0 : 20] },
  ...{ heading: side === 'blue' ? 0 : 180, move: 2, maxMove: 4, initiative: 12 - file },
  ...{ gunnery: 16, piloting: 9, hull: 40, armor: 3 },
  weapons: lasers(['fixed', 'fixed', 'turret']),
  ...more,
});

const impulseShip = (side: Side, file: number): Data => ({
  ...{ id: `${side}-${file}`, side, at: (48 + file * 2) * 100 + (side === 'blue' ? 57 : 43) },
  ...{
    facing: side === 'blue' ? 'A' : 'D',
    speed: 8,
    sizeClass: 4,
    moveCost: 0.5,
    shields: [12, 10, 8, 8, 8, 10],
  },
  systems: {
    ...{ bridge: 1, impulse: 3, 'left-warp': 8, 'right-warp': 8, battery: 2 },
    ...{ 'forward-hull': 3, 'aft-hull': 3, 'excess-damage': 2 },
  },
  weapons: [
    ...['a', 'b', 'c', 'd'].map((id) => ({ id: `phaser-${id}`, type: 'phaser-1' })),
    ...['a', 'b'].map((id) => ({ id: `photon-${id}`, type: 'photon', arcs: ['FA'] })),
  ],
});

const fleets = (size: number, ship: (side: Side, file: number) => Data): Data[] =>
  (['blue', 'red'] as const).flatMap((side) =>
    Array.from({ length: size }, (_, file) => ship(side, file)),
  );

function battleOf(seed: string, named: readonly (string | AnyRule)[], ships: Data[]): Battle {
  const rules = named.map((each) => {
    const rule = typeof each === 'string' ? builtInRules.find(({ id }) => id === each) : each;
    if (!rule) throw new Error(`There is no built-in rule "${String(each)}".`);
    return rule;
  });
  return createBattle({ rules: [...rules, victory.with({ turns: TURNS })], seed, ships });
}

const otherThan = (side: Side): Side => (side === 'blue' ? 'red' : 'blue');
const spanFleets = (seed: string): Battle => battleOf(seed, ['span'], fleets(2, spanShip));
const impulseDuel = (seed: string): Battle =>
  battleOf(seed, ['impulse', 'energy'], fleets(1, impulseShip));

export const MATCHES = {
  'random, span': { opponent: random, start: spanFleets },
  'random, impulse with energy': { opponent: random, start: impulseDuel },
  'the script, span': { opponent: script, start: spanFleets },
  'an armored station': {
    opponent: script,
    start: (seed, own) =>
      battleOf(
        seed,
        ['span', 'time-on-target'],
        [
          ...[0, 1].map((file) => spanShip(own, file, { gunnery: 20 })),
          spanShip(otherThan(own), 0, {
            ...{ kind: 'station', move: 0, maxMove: undefined, piloting: undefined },
            ...{ armor: 15, hull: 20, gunnery: 13, weapons: lasers(['turret'], 2, 8) },
          }),
        ],
      ),
  },
  'unarmed, with a homebrew order': {
    opponent: script,
    start: (seed, own) =>
      battleOf(
        seed,
        [grapples],
        [
          spanShip(own, 0, { weapons: [] }),
          spanShip(otherThan(own), 0, { hull: 20, gunnery: 13, weapons: lasers(['turret'], 2, 8) }),
        ],
      ),
  },
  'itself, span': { opponent: tactician, start: spanFleets },
  'itself, impulse with energy': { opponent: tactician, start: impulseDuel },
} satisfies Record<string, Match>;

export type MatchName = keyof typeof MATCHES;

const nearer = (side: Side, file: number): Data =>
  spanShip(side, file, { at: [file * 2, side === 'blue' ? 0 : 8], hull: 80 });

/** Six ships a side, with every module that the ruleset can host. */
export const bigBattle = (rules: readonly AnyRule[], ruleset: 'span' | 'impulse'): Battle =>
  createBattle({
    rules,
    seed: 'bench',
    ships: fleets(6, ruleset === 'span' ? nearer : impulseShip),
  });
