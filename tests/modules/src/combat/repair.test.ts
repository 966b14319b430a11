import { reportOf, survivorsOf, Vessels } from 'enfilade/combat';
import { createBattle } from 'enfilade/engine';
import { damageChart } from 'enfilade/mechanics/damage-chart';
import { stationArcs } from 'enfilade/rules/station-arcs';
import { impulse } from 'enfilade/rulesets/impulse';
import { span } from 'enfilade/rulesets/span';
import { given } from 'enfilade/testing';

const order = (name, fields, chart = []) => [
  name,
  { ship: 'tern', ...fields },
  chart.length ? { chart } : {},
];
const hit = (chart, more) => order('damage', { amount: chart.length, ...more }, chart);
const repair = (fields) => order('repair', fields);
const set = (fields) => order('set', fields);

/** The battle after these orders, each of which must be carried out. */
function play(start, ...orders) {
  const last = orders.pop();
  const then = orders.reduce((sofar, each) => sofar.after(...each), given(start)).when(...last);
  expect(then.outcome.status).toBe('done');
  return then.battle;
}
const ternIn = ({ state }) => reportOf(state).ships.tern;
const next = (start, { state }) => ({ ...start, ships: survivorsOf(state) });

describe('under impulse', () => {
  const tern = {
    ...{ id: 'tern', side: 'blue', at: '0101', shields: [5, 5, 5, 0, 5, 5] },
    systems: { cargo: [2, 2], bridge: 1 },
    weapons: ['nose', 'tail'].map((id) => ({ id, type: 'phaser-1' })),
  };
  const start = { rules: [impulse], ships: [tern] };

  test('combat 7: the first grouping comes back first, and is no longer lost', () => {
    const battle = play(start, hit([7, 7, 7, 7]), repair({ systems: { cargo: 3 } }));
    expect(ternIn(battle).systems.cargo).toEqual([2, 1]);
    expect(ternIn(battle).lost).toEqual({ cargo: 1 });
  });

  test('combat 7: a track gets back the box that it lost last', () => {
    const repaired = repair({ systems: { sensor: 1, damageControl: 1 } });
    const battle = play(start, hit([6]), hit([6]), hit([6]), repaired);
    expect(ternIn(battle).sensor).toEqual([5, 3, 1, 0]);
    expect(ternIn(battle).lost).toEqual({ sensor: 2 });
  });

  test('combat 7: only a weapon that counted as lost comes off that count', () => {
    const losses = [hit([4]), set({ weapon: 'tail', destroyed: true })];
    expect(ternIn(play(start, ...losses, repair({ weapons: ['tail'] }))).lost).toEqual({
      phaser: 1,
    });
    const { lost, weapons } = ternIn(play(start, ...losses, repair({ weapons: ['nose'] })));
    expect([lost, weapons.nose.destroyed, weapons.tail.destroyed]).toEqual([{}, false, true]);
  });

  test('combat 6 and 7: a correction does not raise what a repair gives back, or lose by it', () => {
    const battle = play(
      start,
      set({ shields: [9, 9, 5, 0, 5, 5], systems: { cargo: 9 } }),
      set({ shields: [1, 9, 5, 0, 5, 5], systems: { cargo: 3 } }),
      repair({ shields: { 1: 20, 2: 20 }, systems: { cargo: 20 } }),
    );
    expect(ternIn(battle)).toMatchObject({
      shields: [5, 9, 5, 0, 5, 5],
      systems: { cargo: [3, 1] },
    });
  });

  test.each([
    [{ hull: 1 }, ['hull'], /built with no hull points/],
    [{ shields: { 4: 1 } }, ['shields', '4'], /built with no shield 4/],
    [{ systems: { cargoo: 1 } }, ['systems', 'cargoo'], /no "cargoo" box.*Did you mean "cargo"/],
    [{ systems: { lab: 1 } }, ['systems', 'lab'], /built with no "lab" box/],
    [{ systems: { phaser: 1 } }, ['systems', 'phaser'], /under "weapons"/],
    [{ weapons: ['nose', 'keel'] }, ['weapons', 1], /has no weapon "keel"/],
    [{}, [], /repairs nothing/],
  ])('combat 7: %j is a mistake', (fields, path, message) => {
    const battle = play(start, set({ systems: { lab: 1 } }));
    expect(battle.send('repair', { ship: 'tern', ...fields })).toMatchObject({
      status: 'invalid',
      problems: [{ path: ['repair', ...path], message: expect.stringMatching(message) }],
    });
  });

  test('combat 7: it is moot for a destroyed ship, and refused from a side', () => {
    const [name, data] = repair({ shields: { 1: 1 } });
    expect(play(start, set({ destroyed: true })).send(name, data).status).toBe('moot');
    expect(createBattle(start).side('blue').send(name, data).status).toBe('refused');
  });

  test.each([{ built: { armor: 3 } }, { lost: { cargo: 1 } }])(
    'combat 6: set refuses %j',
    (fields) => {
      expect(createBattle(start).send('set', { ship: 'tern', ...fields }).status).toBe('invalid');
    },
  );
});

describe('under span', () => {
  const turret = (id) => ({ id, type: 'laser', mount: 'turret', damage: 1, range: [4, 6, 8] });
  const tern = { id: 'tern', side: 'blue', at: [0, 0], initiative: 1, gunnery: 1, hull: 9 };
  const start = { rules: [span, damageChart], ships: [{ ...tern, systems: { impulse: 1 } }] };
  const engine = repair({ systems: { impulse: 1 } });
  const isImmobile = ({ state }) => state.read(Vessels)[0].immobile;

  test('combat 7 and 9: an engine ends being immobile, in the next battle too', () => {
    const crippled = play(start, hit([6]));
    expect(isImmobile(crippled)).toBe(true);
    expect(isImmobile(play(start, hit([6]), engine))).toBe(false);
    expect(isImmobile(play(next(start, crippled), engine))).toBe(false);
  });

  test('combat 7: a ship that the referee made immobile stays so', () => {
    expect(isImmobile(play(start, set({ immobile: true }), hit([6]), engine))).toBe(true);
    expect(isImmobile(play(start, hit([6]), set({ immobile: true }), engine))).toBe(true);
  });

  test("combat 9: a station's limits still go by the weapons that it was built with", () => {
    const weapons = ['a', 'b', 'c', 'd'].map(turret);
    const ships = [
      { ...tern, kind: 'station', weapons },
      { ...tern, id: 'foe', side: 'red' },
    ];
    const fort = { rules: [stationArcs], ships };
    const stripped = play(fort, set({ weapons: weapons.slice(0, 3) }));
    const battle = createBattle(next(fort, stripped));
    const fire = (weapons) =>
      battle.rehearseRaw('fire', { ship: 'tern', target: 'foe', weapons }).status;
    expect([fire(['a', 'b']), fire(['a', 'b', 'c'])]).toEqual(['allowed', 'refused']);
  });
});
