import {
  combat,
  HitLessened,
  lessenVolley,
  reportOf,
  Sheet,
  shipName,
  vesselOf,
} from 'enfilade/combat';
import {
  answer,
  createBattle,
  defineOrder,
  defineRule,
  explain,
  handle,
  verify,
} from 'enfilade/engine';
import { canLoseBox, destroyBox, sheetOf } from 'enfilade/mechanics/damage-chart';
import { energy } from 'enfilade/rules/energy';
import { seekingWeapons } from 'enfilade/rules/seeking-weapons';
import { timeOnTarget } from 'enfilade/rules/time-on-target';
import { impulse, impulseVessel, ShieldsDown, shieldsOpenTo } from 'enfilade/rulesets/impulse';
import { span } from 'enfilade/rulesets/span';
import * as z from 'zod';

const plugin = (hooks, more = {}) =>
  defineRule({ id: 'mine', version: '1', requires: [combat], rules: () => hooks, ...more });

const weapons = [
  { id: 'one', type: 'disruptor' },
  { id: 'two', type: 'disruptor' },
];
// Owl lies 2 hexes off ark's bow, where a disruptor does 4.
const owl = { id: 'owl', side: 'blue', at: '0503', facing: 'D', weapons };
const ark = {
  id: 'ark',
  side: 'red',
  at: '0505',
  facing: 'A',
  shields: [20, 20, 20, 20, 20, 20],
  sensor: [6, 0],
  systems: { bridge: 1, impulse: 1, apr: 12, battery: 2, lab: [0, 2], 'center-hull': 9, cargo: 50 },
  weapons: [{ id: 'nose', type: 'phaser-1' }, ...weapons],
};
const start = (rules, ships = [owl, ark], more = {}) =>
  createBattle({ rules: [impulse, ...rules], ships, seed: 'kelp', ...more });
function play(battle, order, data = {}, options = {}) {
  const outcome = battle.sendRaw(order, data, options);
  expect(outcome).toMatchObject({ status: 'done' });
  return outcome.events;
}
const arkIn = ({ state }) => reportOf(state).ships.ark;

describe('a plugin destroys one named box', () => {
  const name = z.string().optional();
  const Wreck = defineOrder('wreck', {
    schema: z.strictObject({ ship: shipName, system: name, weapon: name }),
  });
  const sabotage = plugin(
    [handle(Wreck, (box, view) => destroyBox(view, { ...box, reason: 'sabotage' }))],
    { defines: [Wreck] },
  );
  const wreck = (battle, box) => play(battle, 'wreck', { ship: 'ark', ...box });

  test.each([
    [{ system: 'bridge' }, { bridge: 1 }, ['control-lost'], '1 bridge, 0 left'],
    [{ system: 'impulse' }, { impulse: 1 }, ['engines-lost'], '1 impulse, 0 left'],
    [{ system: 'sensor' }, { sensor: 1 }, [], '1 sensor, now 0'],
    [{ weapon: 'one' }, { torpedo: 1 }, ['weapon-destroyed'], 'one'],
  ])('%j, with all that follows', (box, lost, following, words) => {
    const battle = start([sabotage]);
    const events = wreck(battle, box);
    expect(events.map(({ type }) => type)).toEqual(['boxes-destroyed', ...following]);
    expect(arkIn(battle).lost).toEqual(lost);
    expect(explain(battle, events.at(-1).n)[0].lines[0].text).toBe(
      `To sabotage, ark loses ${words}.`,
    );
    expect(canLoseBox(battle.state, { ship: 'ark', ...box })).toBe(false);
    expect(wreck(battle, box)).toEqual([]);
    expect(verify(battle.save(), { rules: [impulse, sabotage] }).status).toBe('verified');
  });

  test('from the first grouping with any left, with no fall-back, and toward no three', () => {
    const battle = start([sabotage]);
    for (const box of [{ system: 'lab' }, { system: 'aft-hull' }, { weapon: 'one' }]) {
      wreck(battle, box);
    }
    expect(arkIn(battle).systems).toMatchObject({ lab: [0, 1], 'center-hull': 9 });
    expect(sheetOf(battle.state, 'ark').torpedo.hits).toBe(0);
  });

  test('and charge is lost with the battery or the phaser that held it', () => {
    const battle = start([sabotage, energy]);
    expect(arkIn(battle)).toMatchObject({ batteries: 2, capacitor: 1 });
    wreck(battle, { system: 'battery' });
    wreck(battle, { weapon: 'nose' });
    expect(arkIn(battle)).toMatchObject({ batteries: 1, capacitor: 0 });
  });

  test('and a lost tube keeps its plasma', () => {
    const armed = { ...ark, weapons: [{ id: 'tube', type: 'plasma' }] };
    const events = wreck(start([sabotage, seekingWeapons], [owl, armed]), { weapon: 'tube' });
    expect(events.at(-1).type).toBe('plasma-kept');
  });
});

describe('a plugin acts on a whole volley', () => {
  const seen = [];
  beforeEach(() => (seen.length = 0));
  /** The target's side may stop up to 5 points of each volley. */
  const screens = plugin(
    [
      lessenVolley(({ ship, shield, hits, total }, context) => {
        seen.push([ship, shield, hits.map(({ amount }) => amount), total]);
        const by = context.choose(vesselOf(context, ship).side, 'screen', [0, 5], 5, 'the points');
        return { by, reason: 'screens' };
      }),
    ],
    { choices: { screen: 'The points that screens stop' } },
  );

  test('of direct fire, once, and what it stops comes off the first hits', () => {
    const battle = start([screens], undefined, { ask: ['screen'] });
    play(battle, 'fire', { ship: 'owl', target: 'ark', weapons: 'all' });
    battle.sendRaw('advance', {}, { rolls: { hit: [1, 1] } });
    expect([seen.at(-1), battle.waiting().asks.side]).toEqual([['ark', 1, [4, 4], 8], 'red']);
    const { events } = battle.answer(5);
    expect(events.filter(HitLessened.is).map(({ data }) => data.left)).toEqual([0, 3]);
    expect(arkIn(battle).shields[0]).toBe(17);
    const struck = events.find(({ type }) => type === 'defences-struck');
    expect(explain(battle, struck.n).map(({ event }) => event.type)).toEqual(
      expect.arrayContaining(['shot-judged', 'hit-lessened']),
    );
  });

  test('of seekers', () => {
    const racks = ['one', 'two'].map((id) => ({ id, type: 'drone-rack' }));
    const battle = start([screens, seekingWeapons], [{ ...owl, weapons: racks }, ark]);
    for (const { id } of racks) play(battle, 'launch', { ship: 'owl', weapon: id, target: 'ark' });
    play(battle, 'advance', { impulses: 12 });
    expect(seen).toEqual([['ark', 1, [12, 12], 24]]);
    expect(arkIn(battle).shields[0]).toBe(1);
  });

  test.each([
    [{ shield: 2, hits: [{ amount: 3 }, { amount: 6 }] }, ['ark', 2, [3, 6], 9], 16],
    [{ shield: 2, amount: 7 }, ['ark', 2, [7], 7], 18],
    [{ shield: 2, amount: 5, internal: true }, ['ark', undefined, [5], 5], 20],
    [{ amount: 4 }, ['ark', undefined, [4], 4], 20],
  ])('of the order damage: %j', (order, volley, left) => {
    const battle = start([screens]);
    play(battle, 'damage', { ship: 'ark', ...order });
    expect([seen, arkIn(battle).shields[1], arkIn(battle).lost]).toEqual([[volley], left, {}]);
  });

  test('of a salvo under span', () => {
    const gun = { type: 'laser', mount: 'turret', damage: 4, maxDamage: 4, range: [4, 6, 8] };
    const crew = { gunnery: 16, hull: 30, weapons: ['a', 'b'].map((id) => ({ id, ...gun })) };
    const ships = [
      { ...crew, id: 'owl', side: 'blue', at: [0, 0], initiative: 9 },
      { ...crew, id: 'ark', side: 'red', at: [0, 3], initiative: 5 },
    ];
    const battle = createBattle({ rules: [span, timeOnTarget, screens], ships, seed: 'kelp' });
    const attacks = [{ ship: 'owl', weapons: ['a', 'b'] }];
    play(battle, 'salvo', { target: 'ark', attacks }, { rolls: { gunnery: [3, 3] } });
    expect([seen, arkIn(battle).hull]).toEqual([[['ark', undefined, [4, 4], 8]], 27]);
  });
});

describe('a shield that a plugin has count as down', () => {
  const lowered = plugin([answer(ShieldsDown, ({ id }) => (id === 'ark' ? [1] : []))]);
  const hit = ['damage', { ship: 'ark', shield: 1, amount: 2 }, { rolls: { chart: [7, 7] } }];

  test('stops nothing, and keeps its points in the report but not on the sheet', () => {
    const battle = start([lowered]);
    play(battle, ...hit);
    const { state } = battle;
    expect(arkIn(battle)).toMatchObject({ shields: ark.shields, lost: { cargo: 2 } });
    expect(
      state.get(Sheet, vesselOf(state, 'ark')).find(({ label }) => label === 'shield 1'),
    ).toMatchObject({
      left: 0,
      of: 20,
      note: 'down, keeps 20',
    });
  });

  test('is repaired from the points that it keeps', () => {
    const battle = start([lowered]);
    play(battle, 'set', { ship: 'ark', shields: [12, 20, 20, 20, 20, 20] });
    play(battle, 'repair', { ship: 'ark', shields: { 1: 3 } });
    expect(arkIn(battle).shields[0]).toBe(15);
  });

  test('is the weaker on a boundary', () => {
    const battle = start([lowered], [{ ...owl, at: '0603' }, ark]);
    const [firer, target] = ['owl', 'ark'].map((id) => impulseVessel(battle.state, id));
    expect(shieldsOpenTo(battle.state, firer, target)).toEqual([1, 2]);
    play(battle, 'fire', { ship: 'owl', target: 'ark', weapons: ['one'] });
    play(battle, 'advance', {}, { rolls: { hit: [1] } });
    expect(arkIn(battle).shields.slice(0, 2)).toEqual([20, 16]);
  });

  test('cannot be reinforced, and the reinforcement that it has lies idle', () => {
    const order = ['allocate', { ship: 'ark', reinforce: { 1: 2 } }];
    expect(start([energy, lowered]).sendRaw(...order).message).toMatch(/shield 1 is down/);
    const battle = start([energy]);
    play(battle, ...order);
    const fork = battle.fork({ rules: [lowered] });
    play(fork, ...hit);
    expect(arkIn(fork).lost).toEqual({ cargo: 2 });
  });
});
