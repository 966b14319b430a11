import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { playOut, tactician } from 'enfilade/captains';
import { CourseAhead, reportOf, vesselOf } from 'enfilade/combat';
import { createBattle, verify } from 'enfilade/engine';
import { victory } from 'enfilade/rules/victory';
import { readScenario } from 'enfilade/scenario';
import { given, selfPlay } from 'enfilade/testing';
import { cloak } from '../homebrew/cloak.ts';
import { tractorBeam } from '../homebrew/tractor-beam.ts';
import { drift } from './drift.ts';

const weapons = [
  { id: 'lance', type: 'beam', dice: 3, arc: 'fore' },
  { id: 'turret', type: 'beam', dice: 1 },
];
const ships = (mark = {}, skua = {}) => [
  { id: 'skua', side: 'blue', at: [0, 0], velocity: [1, 2], thrust: 3, hull: 9, weapons, ...skua },
  { id: 'mark', side: 'red', at: [0, 6], hull: 20, ...mark },
];
const battle = (mark = {}) => given({ rules: [drift], ships: ships(mark) });
const fire = (weapon) => ({ ship: 'skua', target: 'mark', weapons: [weapon] });

test('2: a burn is no more than the thrust', () => {
  battle()
    .when('plot', { ship: 'skua', burn: 4 })
    .thenRefused('drift', 'skua can burn at most 3 (drift 2).');
});

test('2: only its own side sees a plot, and the latest stands', () => {
  const played = createBattle({ rules: [drift], ships: ships() });
  played.side('blue').send('plot', { ship: 'skua', burn: 1 });
  played.side('blue').send('plot', { ship: 'skua', turn: 90, burn: 3 });
  const courseFor = (side) => {
    const { state } = played.side(side);
    return state.get(CourseAhead, vesselOf(state, 'skua'));
  };
  expect(courseFor('blue')).toEqual([{ at: [4, -2], heading: 90 }]);
  expect(courseFor('red')).toEqual([{ at: [1, -2], heading: 0 }]);
});

test('3: all move as the turn ends, and keep their velocity', () => {
  const plotted = () =>
    battle()
      .after('plot', { ship: 'skua', turn: -90, burn: 3 })
      .after('plot', { ship: 'mark', turn: 30, burn: 2 });
  const places = ({ report: { ships } }) => [ships.skua.at, ships.mark.at];
  expect(places(plotted().when('end-turn'))).toEqual([
    [-2, 2],
    [1, 7.7],
  ]);
  expect(places(plotted().after('end-turn').when('end-turn'))).toEqual([
    [-4, 4],
    [2, 9.4],
  ]);
});

test('3: a ship that is held loses its velocity', () => {
  const held = ships({ at: [0, 1], velocity: [5, 0] }, { tractorRange: 3 });
  const { report } = given({ rules: [drift, tractorBeam], ships: held })
    .after('tractor', { ship: 'skua', target: 'mark' })
    .when('end-turn');
  expect(report.ships.mark).toMatchObject({ at: [0, 1], speed: 0 });
});

test.each([
  [6, [1, 2, 3]],
  [6.1, [1, 2]],
  [18, [1]],
])('4: at range %d, three dice come to %j', (range, beam) => {
  battle({ at: [0, range] })
    .when('fire', fire('lance'), { beam })
    .thenTells(`skua's lance needs 4, rolls ${beam.join(', ')} and scores 0.`);
});

test('4: a beam fires once a turn, within its range and its arc', () => {
  battle({ at: [0, 18.1] })
    .when('fire', fire('lance'))
    .thenRefused('drift', "mark is at range 18.1, and skua's lance reaches 18 (drift 4).");
  battle({ at: [-4, 2] })
    .when('fire', fire('lance'))
    .thenRefused('drift', "mark is outside the arc of skua's lance (drift 4).");
  battle({ at: [-4, 2] })
    .after('fire', fire('turret'), { beam: [1] })
    .when('fire', fire('turret'))
    .thenRefused('drift', "skua's turret fires once a turn (drift 4).");
});

test.each([
  [0, 1 + 1 + 2],
  [1, 1 + 2],
  [2, 2],
])('5: against a screen of %d, dice of 4, 5 and 6 take %d hull', (screen, taken) => {
  const { report } = battle({ screen }).when('fire', fire('lance'), { beam: [4, 5, 6] });
  expect(report.ships.mark.hull).toBe(20 - taken);
});

const file = join(__dirname, 'flyby.yaml');
const flyby = readScenario(readFileSync(file), { file, rules: [drift] });

test('the flyby ends with both ships hurt and past each other, and its log verifies', () => {
  const played = createBattle({ ...flyby.setup, ...flyby.dice, rules: [drift] });
  for (const { order, data, rolls } of flyby.orders) played.sendRaw(order, data, { rolls });
  expect(reportOf(played.state).ships).toMatchObject({
    skua: { at: [0, 14], hull: 10 - 1 },
    petrel: { at: [2, 14], hull: 8 - 2 - 1 },
  });
  expect(verify(played.save(), { rules: [drift] }).status).toBe('verified');
});

test('a captain steers to a target that is behind it and out of range, and destroys it', () => {
  const rules = [drift, victory.with({ turns: 20 })];
  const fleet = ships({ at: [5, -25], hull: 4 }, { velocity: [0, 0] });
  const played = createBattle({ rules, seed: 'a', ships: fleet });
  playOut(played, { captains: { blue: tactician, red: tactician } });
  expect(reportOf(played.state).outcome?.winner).toBe('blue');
});

test('random play finds no fault, and no plot leaks', () => {
  const games = selfPlay({ rules: [drift], ...flyby.setup }, { seeds: 3 });
  expect(games.filter(({ compared }) => compared > 0)).toHaveLength(3);
});

test('nor does it with a ship that cloaks and moves unseen', () => {
  const start = { rules: [drift, cloak], ships: ships({ cloak: 'on' }, { cloak: 'off' }) };
  const [{ battle: played }] = selfPlay(start, { seeds: 2 });
  expect(played.save()).toContain('vessel-revealed');
});

test('it takes under 300 lines and 45 imported names', () => {
  const source = readdirSync(__dirname)
    .filter((name) => name.endsWith('.ts') && !name.endsWith('.test.ts'))
    .map((name) => readFileSync(join(__dirname, name), 'utf8'))
    .join('');
  const imports = [...source.matchAll(/^import ([^;]*?) from '[^.]/gm)];
  const names = imports.flatMap(([, list]) => list.replace(/\b(type|as)\b/g, '').match(/\w+/g));
  expect(source.split('\n').length).toBeLessThan(300);
  expect(new Set(names).size).toBeLessThan(45);
  expect(names).toEqual(expect.arrayContaining(['z', 'combat', 'Shot']));
});
