import { RowStruck } from 'enfilade/mechanics/damage-chart';
import { hexCentre } from 'enfilade/rulesets/impulse';
import fc from 'fast-check';
import { give, hexBattle, spanSetup, start } from '../battles.fixture.ts';
import { storyOf } from '../story/chronicle.ts';
import { pathAlong } from '../why/chart-path.ts';
import { actionAt } from './action.ts';
import { hexUnder } from './board.ts';
import { fitting, NOWHERE, onScreen, widened } from './geometry.ts';
import { fanOut, placeLabels } from './labels.ts';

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

test('ships in one place are set apart, and others stay', () => {
  const fanned = fanOut(
    [
      [50, 50],
      [9, 9],
      [50, 50],
    ],
    10,
  ).map((at) => at.map(Math.round));
  expect(fanned).toEqual([
    [40, 50],
    [9, 9],
    [60, 50],
  ]);
});

test('a point is in the hex whose centre is nearest', () => {
  for (const hex of ['0000', '0712', '0812', '9999']) {
    const [x, y] = hexCentre(hex);
    expect([hexUnder([x + 0.9, y]), hexUnder([x, y - 0.8])]).toEqual([hex, hex]);
  }
  expect(hexUnder([-5, 3])).toBeUndefined();
});

test('sealed fire is shown waiting, and then with the shield that it strikes', () => {
  const battle = hexBattle();
  const [sealed, struck] = [1, 2].map((at) => actionAt(storyOf(battle), battle.at(at)));
  expect(sealed.lines).toMatchObject([{ ship: 'oriole', target: 'raven', result: 'sealed' }]);
  expect(struck.lines).toMatchObject([{ ship: 'oriole', target: 'raven', result: 'hit' }]);
  expect(struck.shields).toEqual([{ ship: 'raven', shield: 1 }]);
});

test('a salvo converges on its target', () => {
  const battle = start(spanSetup);
  const attacks = ['wren', 'tern'].map((ship) => ({ ship, weapons: ['gun'] }));
  give(battle, 'salvo', { target: 'skua', attacks }, { gunnery: [12, 13] });
  const { lines, salvoOn } = actionAt(storyOf(battle), battle.state);
  expect(lines.map(({ ship, result }) => [ship, result])).toEqual([
    ['wren', 'hit'],
    ['tern', 'miss'],
  ]);
  expect(salvoOn).toBe('skua');
});

test('a chart hit shows the cells that it passed, the one that took it, and the rest of the row', () => {
  const battle = hexBattle();
  const cells = pathAlong(battle.state, battle.entry(2).events.find(RowStruck.is).data);
  expect(cells.slice(0, 3).map(({ name, fate, took }) => [name, fate, took])).toEqual([
    ['cargo', 'passed', ''],
    ['forward-hull', 'took', '−1'],
    ['battery', 'unreached', ''],
  ]);
  expect(cells).toHaveLength(13);
});
