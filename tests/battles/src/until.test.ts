import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { Clock, readyInWords, UntilForm, UsualReady, vesselOf } from 'enfilade/combat';
import { waitingFor, wakeOn, whyWoken } from 'enfilade/combat';
import { createBattle, defineFields, defineRule, optional, verify } from 'enfilade/engine';
import { movement } from 'enfilade/rules/movement';
import { seekingWeapons } from 'enfilade/rules/seeking-weapons';
import { hexRange, impulse } from 'enfilade/rulesets/impulse';
import { span } from 'enfilade/rulesets/span';
import { builtInRules, readScenario } from 'enfilade/scenario';
import * as z from 'zod/mini';
import { cloak } from '../../../examples/homebrew/cloak.ts';

const Moment = defineFields(UntilForm, { impulse: optional(z.int()) });
const alarm = defineRule({
  id: 'alarm',
  version: '1.0.0',
  requires: [impulse],
  defines: [Moment],
  rules: () =>
    wakeOn(Moment, {
      holds: (until, _, { get }) =>
        get(Clock).moment === until.impulse ? ['The alarm rings'] : [],
    }),
});

const rules = [impulse, seekingWeapons, cloak, alarm];
const rack = (id) => ({ id, type: 'drone-rack', droneSpeed: 32 });
const hull = {
  shields: [30, 30, 30, 30, 30, 30],
  systems: { bridge: 1, 'left-warp': 16, 'right-warp': 16 },
  weapons: [{ id: 'beam', type: 'phaser-1' }, rack('rack'), rack('twin')],
};
// Twenty hexes apart. At speed 16 the stoat steps on each even impulse.
const wren = { ...hull, id: 'wren', side: 'blue', at: '1010', facing: 'D' };
const stoat = { ...hull, id: 'stoat', side: 'red', at: '1030', facing: 'A', speed: 16 };
const start = (ships = [wren, stoat]) => createBattle({ rules, ships, seed: 'reef' });

/** Sends each `[sender, order, data]`. A sender that is no side is a player. */
function play(battle, ...orders) {
  for (const [who, order, data] of orders) {
    const sender = ['blue', 'red', undefined].includes(who) ? { side: who } : { player: who };
    expect(battle.sendRaw(order, data, sender)).toMatchObject({ status: 'done' });
  }
  return battle;
}
const stands = (who, until, impulses = 32) => [who, 'ready', { impulses, ...(until && { until }) }];
const stop = ({ state }, side = 'blue', player = undefined) => [
  state.get(Clock).moment,
  whyWoken(state, { side, player }),
];

describe('crews 8: range', () => {
  test('it lapses once as the range is reached, and again at the next of a list', () => {
    const blue = stands('blue', { range: [15, 12] });
    const battle = play(start(), blue, stands('red'));
    expect(stop(battle)).toEqual([10, 'stoat is within 15 hexes of wren.']);
    expect(waitingFor(battle)).toEqual(['blue']);
    expect(stop(play(battle, blue))).toEqual([16, 'stoat is within 12 hexes of wren.']);
    expect(stop(play(battle, blue))).toEqual([1, undefined]);
    expect(verify(battle.save(), { rules }).status).toBe('verified');
  });

  test('each enemy counts apart', () => {
    const near = { ...stoat, id: 'near', at: '1213', speed: 0 };
    const battle = play(start([wren, stoat, near]), stands('blue', { range: 15 }), stands('red'));
    expect(stop(battle)).toEqual([10, 'stoat is within 15 hexes of wren.']);
  });

  test("a player's counts their own ships alone", () => {
    const ships = [
      { ...wren, player: 'ann' },
      { ...wren, id: 'tern', at: '1008', player: 'bo' },
    ];
    const battle = play(
      start([...ships, stoat]),
      ['ann', 'ready', { impulses: 32 }],
      stands('bo', { range: 15 }),
      stands('red'),
    );
    expect(stop(battle, 'blue', 'bo')).toEqual([14, 'stoat is within 15 hexes of tern.']);
  });

  test('a hidden enemy does not count', () => {
    const battle = play(start([wren, { ...stoat, cloak: 'off' }]), [
      'red',
      'cloak',
      { ship: 'stoat', on: true },
    ]);
    play(battle, stands('blue', { range: 15 }), stands('red'));
    expect(stop(battle)).toEqual([1, undefined]);
  });

  test('a move earlier in the impulse counts, since it did not hold as that began', () => {
    const moved = [undefined, 'move', { ship: 'stoat', to: '1015' }];
    const battle = play(start(), moved, stands('blue', { range: 5 }), stands('red'));
    expect(stop(battle)).toEqual([2, 'stoat is within 5 hexes of wren.']);
  });
});

describe('crews 8: seeker', () => {
  const launch = (weapon) => ['red', 'launch', { ship: 'stoat', weapon, target: 'wren' }];
  const still = (at = '1030') => start([wren, { ...stoat, at, speed: 0 }]);
  const blue = stands('blue', { seeker: 3 });

  test('a second drone wakes a side again', () => {
    const battle = play(still(), launch('rack'), [undefined, 'advance', { impulses: 2 }]);
    play(battle, launch('twin'), stands('red'), blue);
    expect(stop(battle)).toEqual([18, 'stoat-rack-1 is within 3 hexes of wren.']);
    expect(stop(play(battle, blue))).toEqual([20, 'stoat-twin-1 is within 3 hexes of wren.']);
  });

  test('one launched within the range counts', () => {
    const battle = play(still('1013'), launch('rack'), stands('red'), blue);
    expect(stop(battle)).toEqual([2, 'stoat-rack-1 is within 3 hexes of wren.']);
  });
});

describe('crews 8: mayTurn', () => {
  const red = stands('red', { mayTurn: true });
  const steer = (how) => ['red', 'steer', { ship: 'stoat', ...how }];

  test('it lapses when the turn mode has been flown', () => {
    // Turn mode D at speed 16 is 4 hexes, and the step of the turn, on impulse 2, is the first.
    const battle = start([wren, { ...stoat, turnMode: 'D' }]);
    play(battle, steer({ turn: 'left' }), stands('blue'), red);
    expect(stop(battle, 'red')).toEqual([8, 'stoat may turn at its next step.']);
  });

  test.each([[[]], [[steer({ slip: 'left' })]]])(
    'a ship that could turn all along does not wake, after %j',
    (orders) => {
      const battle = play(start(), ...orders, stands('blue'), red);
      expect(stop(battle, 'red')).toEqual([1, undefined]);
    },
  );
});

test('crews 8: homebrew adds a field', () => {
  const battle = play(start(), stands('blue', { impulse: 25 }), stands('red'));
  expect(stop(battle)).toEqual([25, 'The alarm rings.']);
});

test.each([
  ['seeker: 3', 'seeking-weapons'],
  ['mayTurn: true', 'movement'],
])('crews 8: "%s" without its rule names the rule', (field, rule) => {
  const text = `rules: [impulse]\nships: ${JSON.stringify([{ ...wren, weapons: [] }])}
orders: [{ ready: { impulses: 8, until: { ${field} } }, side: blue }]`;
  expect(() => readScenario(text, { rules: builtInRules })).toThrow(
    `It comes with the rule "${rule}".`,
  );
});

describe('crews 8 and 9: the other side is told the same with and without "until"', () => {
  const ew = ['red', 'ew', { ship: 'stoat', ecm: 1 }];
  const hit = [undefined, 'damage', { ship: 'stoat', amount: 1, shield: 1 }];
  const twins = (until, impulses, ...orders) =>
    [until, undefined].map((each) =>
      play(start(), stands('blue', each), stands('red', undefined, impulses), ...orders),
    );
  const seen = (battle) => [battle.side('red').save(), battle.spectator().save()];

  test.each([
    ['nothing', []],
    ['a change of EW', [ew]],
    ['a hit', [hit]],
    ['a change of EW and a hit', [ew, hit]],
    ['a change of EW and an order', [ew, ['blue', 'ew', { ship: 'wren', ecm: 1 }]]],
    ['a new ready', [ew, stands('blue')]],
  ])('after %s, whether or not it has lapsed', (_, orders) => {
    for (const range of [15, 3]) {
      const [watching, plain] = twins({ range }, 9, ...orders);
      expect(seen(watching)).toEqual(seen(plain));
      expect(verify(watching.save(), { rules }).status).toBe('verified');
    }
  });

  test('9: it stands on through changes of EW, and then lapses as before', () => {
    const again = ['red', 'ew', { ship: 'stoat', ecm: 2 }];
    const [watching, plain] = twins({ range: 15 }, 2, ew, again);
    expect([watching, plain].map((each) => waitingFor(each))).toEqual([['red'], ['blue', 'red']]);
    expect(stop(watching)).toEqual([3, undefined]);
    expect(stop(play(watching, stands('red')))).toEqual([10, 'stoat is within 15 hexes of wren.']);
  });

  test.each([[hit], [['blue', 'unready', {}]]])('9: %j then ends it in secret', (order) => {
    const [watching, plain] = twins({ range: 15 }, 2, ew);
    for (const battle of [watching, plain]) battle.sendRaw(order[1], order[2], { side: order[0] });
    expect(waitingFor(watching)).toEqual(['blue', 'red']);
    expect(seen(watching)).toEqual(seen(plain));
  });
});

describe('the usual ready', () => {
  const usual = ({ state }, side) => state.get(UsualReady, { side });

  test('waits for what each loaded module has to say', () => {
    const battle = createBattle({
      rules: [movement],
      ships: [wren, stoat].map((ship) => ({ ...ship, weapons: [hull.weapons[0]] })),
    });
    // A phaser-1 does damage on half its rolls to 15 hexes, and half its best to 5.
    const ready = usual(battle, 'blue');
    expect(ready).toEqual({ impulses: 32, until: { range: [15, 5, 1], mayTurn: true } });
    expect(readyInWords(battle.state, ready)).toBe(
      'until an enemy closes to 15, 5 or 1 hexes, a ship may turn or the turn ends',
    );
  });

  test('is a plain one under span', () => {
    const ships = [{ id: 'a', side: 'blue', at: [0, 0], initiative: 1, gunnery: 9, hull: 9 }];
    expect(usual(createBattle({ rules: [span], ships }), 'blue')).toEqual({});
  });

  /** Plays a turn with only the usual ready, and gives what `note` makes of each stop after the first. */
  function stopsInTurn(battle, note) {
    const stops = [];
    const { turn } = battle.state.get(Clock);
    for (;;) {
      for (const side of waitingFor(battle))
        play(battle, [side, 'ready', usual(battle.side(side), side)]);
      if (battle.state.get(Clock).turn > turn) return stops;
      stops.push(note(battle.state));
    }
  }
  const rangeIn = (one, other) => (state) =>
    hexRange(vesselOf(state, one).at, vesselOf(state, other).at);

  test('stops a closing duel at each useful range, in six exchanges at most', () => {
    const readFile = (path, from) => {
      const file = resolve(dirname(from), path);
      return { file, source: readFileSync(file) };
    };
    const file = resolve(__dirname, '../../../examples/duel.yaml');
    const duel = readScenario(readFileSync(file), { file, rules: builtInRules, readFile });
    // Bow to bow at 26 hexes, they close by 2 on each of 12 impulses.
    const ships = duel.setup.ships.map((ship, at) => ({
      ...ship,
      at: ['2002', '2028'][at],
      facing: 'DA'[at],
    }));
    const battle = createBattle({ rules: duel.rules, ships, seed: 'reef' });
    play(battle, ...ships.map(({ id, side }) => [side, 'allocate', { ship: id, speed: 12 }]));
    const stops = stopsInTurn(battle, rangeIn('lodestar', 'salamander'));
    // Within 15 for phaser-1s, 8 for overloads, then 5 and 2 for phasers 1 and 3 at half their best.
    expect(stops).toEqual([14, 8, 4, 2]);
  });

  test('shows drones from 23 hexes at 8 and at 2', () => {
    const battle = start([wren, { ...stoat, at: '1033', speed: 0 }]);
    play(battle, ['red', 'launch', { ship: 'stoat', weapon: 'rack', target: 'wren' }]);
    const stops = stopsInTurn(battle, rangeIn('wren', 'stoat-rack-1'));
    expect(stops.slice(0, 2)).toEqual([8, 2]);
    expect(stops).toHaveLength(3); // The last is its hit.
  });
});
