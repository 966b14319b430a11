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

/** As `--auto` ends a battle. */
export const TURNS = 30;

export type Side = 'blue' | 'red';

/** Sets up battle `n`, in which the captain under test has the side `own`. */
export type Start = (n: number, own: Side) => Battle;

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

function battleOf(n: number, named: readonly (string | AnyRule)[], ships: Data[]): Battle {
  const rules = named.map((each) => {
    const rule = typeof each === 'string' ? builtInRules.find(({ id }) => id === each) : each;
    if (!rule) throw new Error(`There is no built-in rule "${String(each)}".`);
    return rule;
  });
  return createBattle({
    rules: [...rules, victory.with({ turns: TURNS })],
    seed: `bench-${n}`,
    ships,
  });
}

export const otherThan = (side: Side): Side => (side === 'blue' ? 'red' : 'blue');

export const spanFleets: Start = (n) => battleOf(n, ['span'], fleets(2, spanShip));

export const frigates: Start = (n) => battleOf(n, ['impulse', 'energy'], fleets(1, impulseShip));

export const armoredStation: Start = (n, own) =>
  battleOf(
    n,
    ['span', 'time-on-target'],
    [
      ...[0, 1].map((file) => spanShip(own, file, { gunnery: 20 })),
      spanShip(otherThan(own), 0, {
        ...{ kind: 'station', move: 0, maxMove: undefined, piloting: undefined },
        ...{ armor: 15, hull: 20, gunnery: 13, weapons: lasers(['turret'], 2, 8) },
      }),
    ],
  );

export const unarmed: Start = (n, own) =>
  battleOf(
    n,
    [grapples],
    [
      spanShip(own, 0, { weapons: [] }),
      spanShip(otherThan(own), 0, { hull: 20, gunnery: 13, weapons: lasers(['turret'], 2, 8) }),
    ],
  );

/** Each opening is played twice running, once from each seat. */
export function inTurn<Item>(items: readonly [Item, ...Item[]], n: number): Item {
  return items[Math.floor(n / 2) % items.length] ?? items[0];
}

/** Three ships a side, in line abreast. */
export const squadrons: Start = (n) => {
  const [across, up] = inTurn(
    [
      [0, 20],
      [9, 23],
      [-6, 17],
      [14, 18],
      [3, 26],
    ],
    n,
  );
  const ship = (side: Side, file: number): Data =>
    spanShip(side, file, { hull: 60, ...(side === 'red' && { at: [file * 4 + across, up] }) });
  return battleOf(n, ['span'], fleets(3, ship));
};

/** Two ships a side of examples/drift, which start too fast to stop where they meet. */
export function cutters(drift: AnyRule, n: number): Battle {
  const [across, up, speed] = inTurn(
    [
      [6, 40, 6],
      [-12, 34, 4],
      [0, 50, 8],
      [18, 30, 3],
      [9, 28, 7],
    ],
    n,
  );
  const ship = (side: Side, file: number): Data => ({
    ...{ id: `${side}-${file}`, side, thrust: 3, hull: 24 },
    ...(side === 'blue'
      ? { at: [file * 3, 0], velocity: [0, speed] }
      : { at: [file * 3 + across, up], velocity: [0, -speed], heading: 180 }),
    weapons: [
      { id: 'lance', type: 'beam', dice: 4, arc: 'fore' },
      { id: 'turret', type: 'beam', dice: 2 },
    ],
  });
  return battleOf(n, [drift], fleets(2, ship));
}

const nearer = (side: Side, file: number): Data =>
  spanShip(side, file, { at: [file * 2, side === 'blue' ? 0 : 8], hull: 80 });

/** Six ships a side, with every module that the ruleset can host. */
export const bigBattle = (rules: readonly AnyRule[], ruleset: 'span' | 'impulse'): Battle =>
  createBattle({
    rules,
    seed: 'bench',
    ships: fleets(6, ruleset === 'span' ? nearer : impulseShip),
  });
