import { combat, defineFleet, Fire, TakeHit, Tick } from 'enfilade/combat';
import { defineRule, handle, provide } from 'enfilade/engine';
import { RowStruck } from 'enfilade/mechanics/damage-chart';
import fc from 'fast-check';
import { give, hexBattle, hexSetup, spanSetup, start } from '../battles.fixture.ts';
import { weaponRows } from '../sheets/sheet.ts';
import { storyOf } from '../story/story.ts';
import { actionAt } from './action.ts';
import { illustrationsOf, piecesOf } from './board.ts';
import { apart, fitting, NOWHERE, onScreen, widened } from './geometry.ts';
import { placeLabels, shortened } from './labels.ts';
import { spread } from './spread.ts';

const size = { width: 600, height: 400 };
const seeded = { seed: 8, numRuns: 60 };
const point = (width, height) => fc.tuple(fc.nat(width), fc.nat(height));

test('the camera fits any ships, even one alone', () => {
  const check = fc.property(fc.array(point(1e6, 1e6), { minLength: 1 }), (places) => {
    const camera = fitting(
      places.reduce((all, at) => widened(all, at), NOWHERE),
      size,
      90,
    );
    return places
      .map((at) => onScreen(camera, at))
      .every(([x, y]) => x > 20 && x < 580 && y > 20 && y < 380);
  });
  fc.assert(check, seeded);
});

test('labels never overlap, and the first finds room', () => {
  const check = fc.property(fc.array(point(120, 80), { minLength: 1, maxLength: 30 }), (places) => {
    const wanted = places.map(([x, y]) => ({ at: [x + 240, y + 160], radius: 3, width: 70 }));
    const boxes = placeLabels(wanted, size).filter(Boolean);
    const clear = (a, b) =>
      a === b || a.right <= b.left || b.right <= a.left || a.bottom <= b.top || b.bottom <= a.top;
    return boxes.length > 0 && boxes.every((a) => boxes.every((b) => clear(a, b)));
  });
  fc.assert(check, seeded);
});

test('ships in one place, or nearly, are set apart, and a ship by itself stays', () => {
  const check = fc.property(fc.array(point(12, 12), { maxLength: 40 }), (crowd) => {
    const [alone, ...rest] = spread([[900, 900], ...crowd].map((at) => ({ at, radius: 10 })));
    expect(alone).toEqual([900, 900]);
    expect(rest.every((a) => rest.every((b) => a === b || apart(a, b) >= 20))).toBe(true);
    expect(rest.every((at) => apart(at, [6, 6]) < 140)).toBe(true);
  });
  fc.assert(check, seeded);
});

test('long names keep what tells them apart', () => {
  const names = {
    wren: 'wren',
    'Home Fleet Heavy Cruiser Alcyone': '…Alcyone',
    'Home Fleet Heavy Cruiser Electra': '…Electra',
    'outer-picket-gunboat-1': '…gunboat-1',
    'outer-picket-gunboat-2': '…gunboat-2',
    'The Unreasonably Persistent': 'The Unreasonably Pe…',
    HomeFleetHeavyCruiserOne: 'HomeFleet…CruiserOne',
    HomeFleetHeavyCruiserTwo: 'HomeFleet…CruiserTwo',
    TheRedAndGoldSquadron1OfTheLongMarch: 'TheRedAndGoldSquadron1OfTheLongMarch',
    TheRedAndGoldSquadron2OfTheLongMarch: 'TheRedAndGoldSquadron2OfTheLongMarch',
  };
  expect(shortened(Object.keys(names))).toEqual(Object.values(names));
});

test('under a ruleset that says nothing of its board, the sides stand in columns', () => {
  const plain = defineRule({
    id: 'plain',
    version: '1.0.0',
    stage: 'core',
    fills: 'ruleset',
    requires: [combat],
    defines: [defineFleet(() => [])],
    rules: () => [
      handle(Fire, () => undefined),
      provide(TakeHit, function* () {}),
      provide(Tick, function* () {}),
    ],
  });
  const ships = spanSetup.ships.map(({ id, side }) => ({ id, side }));
  const { state } = start({ rules: [], ships }, plain);
  expect(piecesOf(state).map(({ at }) => at)).toEqual([
    [0, -0.5],
    [0, 0.5],
    [3, 0],
  ]);
});

test('a ship that has been removed is off the map', () => {
  const battle = start(spanSetup);
  give(battle, 'remove', { ship: 'tern' });
  expect(piecesOf(battle.state).map(({ id }) => id)).toEqual(['wren', 'skua']);
});

test('sealed fire is shown waiting, and then with the shield that it strikes', () => {
  const battle = hexBattle();
  const [sealed, struck] = [1, 2].map((at) => actionAt(storyOf(battle), battle.at(at)));
  expect(sealed.lines).toMatchObject([{ ship: 'oriole', target: 'raven', result: 'sealed' }]);
  expect(struck.lines).toMatchObject([{ ship: 'oriole', target: 'raven', result: 'hit' }]);
  expect(struck.struck).toEqual([{ ship: 'raven', row: 'shield 1' }]);
});

test('a seeker points at its target, and its launcher is spent', () => {
  const [oriole, raven] = hexSetup.ships;
  const ships = [{ ...oriole, weapons: [{ id: 'rack', type: 'drone-rack' }] }, raven];
  const battle = start({ ...hexSetup, rules: ['impulse', 'movement', 'seeking-weapons'], ships });
  give(battle, 'launch', { ship: 'oriole', weapon: 'rack', target: 'raven' });
  const { state } = battle;
  const [launcher, , drone] = piecesOf(state);
  expect(drone.shape).toBe('seeker');
  expect(actionAt(undefined, state).lines).toMatchObject([
    { ship: drone.id, target: 'raven', result: 'seeking' },
  ]);
  expect(weaponRows(state, launcher.vessel).map(({ word }) => word)).toEqual(['launched']);
});

test('a salvo converges on its target', () => {
  const battle = start(spanSetup);
  const attacks = ['wren', 'tern'].map((ship) => ({ ship, weapons: ['gun'] }));
  give(battle, 'salvo', { target: 'skua', attacks }, { gunnery: [12, 13] });
  const { lines, converging } = actionAt(storyOf(battle), battle.state);
  expect(lines.map(({ ship, result }) => [ship, result])).toEqual([
    ['wren', 'hit'],
    ['tern', 'miss'],
  ]);
  expect(converging).toEqual(['skua']);
});

test('a chart hit shows the cells that it passed, the one that took it, and the rest of the row', () => {
  const battle = hexBattle();
  const [{ steps: cells }] = illustrationsOf(
    battle.state,
    battle.entry(2).events.find(RowStruck.is),
  );
  expect(cells.slice(0, 3).map(({ name, fate, result }) => [name, fate, result])).toEqual([
    ['cargo', 'passed', ''],
    ['forward-hull', 'took', '−1'],
    ['battery', 'unreached', ''],
  ]);
  expect(cells).toHaveLength(13);
});
