import { hexCentre } from 'enfilade/rulesets/impulse';
import { narrate } from 'enfilade/scenario';
import {
  give,
  hexBattle,
  hexSetup,
  shot,
  spanBattle,
  spanSetup,
  start,
} from '../battles.fixture.ts';
import { plottedIn, ticksOf, turnFrom } from '../timeline/plot.ts';
import { storyOf, undoneIn } from './story.ts';
import { excerptAround, PAGE, pageOf } from './excerpt.ts';
import { eventBehind, trackOf } from './past.ts';

const damages = ({ index }, ship) =>
  index.lines.map((_, position) => index.pastOf(ship, position).damage);

test('damage mounts up, an undo takes it off, and a redo puts it back', () => {
  const battle = spanBattle();
  battle.undo();
  battle.undo();
  battle.redo();
  const story = storyOf(battle);
  expect(damages(story, 'skua')).toEqual([0, 10, 25, 25, 25, 10, 25]);
  expect([1, 2, 3].map(undoneIn(story))).toEqual([false, false, true]);
});

test('under impulse, damage is shield points and boxes', () => {
  expect(damages(storyOf(hexBattle()), 'raven')).toEqual([0, 0, 8]);
});

test('boxes that repeat a loss of hull are not counted again', () => {
  const ships = spanSetup.ships.map((ship) => ({ ...ship, systems: { cargo: 30 } }));
  const battle = start({ ...spanSetup, ships, rules: [...spanSetup.rules, 'damage-chart'] });
  give(battle, 'damage', { ship: 'skua', amount: 2 }, { chart: [7, 7] });
  expect(damages(storyOf(battle), 'skua')).toEqual([0, 2]);
});

test('a track leaves out a move that was undone, and keeps only its latest legs', () => {
  const battle = spanBattle();
  give(battle, 'end-round');
  battle.undo();
  const { index } = storyOf(battle);
  expect(trackOf(index.pastOf('wren', 4), 9)).toEqual([
    [0, 0],
    [0, -2],
    [0, -4],
  ]);
  expect(trackOf(index.pastOf('wren', 5), 9)).toEqual([
    [0, 0],
    [0, -2],
  ]);
  expect(trackOf(index.pastOf('wren', 4), 2)).toEqual([
    [0, -2],
    [0, -4],
  ]);
});

test('a track bends where a ship turned, in the midst of several impulses', () => {
  const [oriole, raven] = hexSetup.ships;
  const ships = [{ ...oriole, speed: 4, systems: { 'left-warp': 4 } }, raven];
  const battle = start({ rules: ['impulse', 'movement'], ships });
  give(battle, 'steer', { ship: 'oriole', turn: 'right' });
  give(battle, 'advance', { impulses: 16 });
  const track = () => trackOf(storyOf(battle).index.pastOf('oriole', battle.log.length), 9);
  expect(track()).toEqual(['0509', '0608', '0708'].map(hexCentre));
  give(battle, 'steer', { ship: 'oriole', slip: 'left' });
  give(battle, 'advance', { impulses: 15 });
  expect(track().slice(3)).toEqual(['0707', '0806'].map(hexCentre));
});

test('a branch of an index leaves the original alone', () => {
  const original = storyOf(spanBattle());
  const branch = spanBattle().fork({ at: 1 });
  give(branch, 'fire', shot('tern'), { gunnery: [15] });
  expect(damages(storyOf(branch, original.index.upTo(1)), 'skua')).toEqual([0, 10, 15]);
  expect(damages(original, 'skua')).toEqual([0, 10, 25, 25]);
});

test("a branch's map is not fitted to where the original's ships went later", () => {
  const battle = start(hexSetup);
  give(battle, 'move', { ship: 'oriole', to: '0510' });
  give(battle, 'advance');
  give(battle, 'move', { ship: 'oriole', to: '0540' });
  const { index } = storyOf(battle);
  expect([index, index.upTo(2)].map(({ bounds }) => bounds.bottom)).toEqual(
    ['0540', '0510'].map((hex) => hexCentre(hex)[1]),
  );
});

test('each lost box leads to the event that took it, and only one that a correction took leads to that', () => {
  const battle = hexBattle();
  give(battle, 'damage', { ship: 'raven', amount: 1 }, { chart: [6] });
  give(battle, 'set', { ship: 'raven', systems: { 'forward-hull': 1 } });
  const { index } = storyOf(battle);
  const behind = (position, name, back = 0) => {
    const n = eventBehind(index.pastOf('raven', position), { kind: 'row', name, back });
    return n && battle.event(n).event;
  };
  expect(behind(3, 'forward-hull').data.row).toBe(6);
  expect(behind(3, 'forward-hull', 1).data.row).toBe(7);
  expect(behind(3, 'lab')).toBeUndefined();
  expect(behind(4, 'forward-hull').type).toBe('vessel-set');
  expect([1, 2].map((back) => behind(4, 'forward-hull', back).data.row)).toEqual([6, 7]);
  expect(behind(4, 'bridge').data.row).toBe(2);
  expect(behind(4, 'shield 1').type).toBe('defences-struck');
});

test('a box that is put back passes over the latest loss, and a set that changes nothing is not blamed', () => {
  const battle = hexBattle();
  give(battle, 'damage', { ship: 'raven', amount: 1 }, { chart: [6] });
  give(battle, 'set', { ship: 'raven', systems: { 'forward-hull': 3 } });
  give(battle, 'set', { ship: 'raven', shields: [0, 6, 6, 6, 6, 5] });
  give(battle, 'set', { ship: 'raven', weapon: 'aft', destroyed: true });
  const past = storyOf(battle).index.pastOf('raven', 6);
  const command = (name, kind = 'row') => battle.event(eventBehind(past, { kind, name })).command.n;
  expect(['forward-hull', 'shield 1', 'shield 6', 'phaser'].map((row) => command(row))).toEqual([
    2, 2, 5, 6,
  ]);
  expect(command('aft', 'weapon')).toBe(6);
});

test('the plot has every side, and those that arrive later', () => {
  const sides = [...'abcdefgh'];
  const ships = sides.map((side) => ({ ...spanSetup.ships[2], id: `${side}1`, side }));
  const battle = start({ ...spanSetup, ships: ships.with(7, { ...ships[7], arrives: 2 }) });
  give(battle, 'end-round');
  expect(plottedIn(storyOf(battle), 'h1').map(({ name }) => name)).toEqual([...sides, 'h1']);
});

describe('a long log', () => {
  const battle = start(spanSetup);
  for (let round = 0; round < 300; round++) give(battle, 'end-round');
  const story = storyOf(battle);

  test('is told three pages at a time, which together are the whole narration', () => {
    const whole = [...narrate(battle)].filter(({ tone }) => tone !== 'heading');
    for (const position of [0, 1, 91, 150, 300]) {
      const { passages, earlier, later } = excerptAround(story, pageOf(story, position));
      expect(passages.flatMap(({ lines }) => lines)).toEqual(
        whole.slice(earlier, whole.length - later),
      );
      expect(whole.length - earlier - later).toBe(3 * PAGE);
      expect(passages.find(({ n }) => n === (position || 1)).heading).toBe(
        `Round ${position || 1}`,
      );
    }
  });

  test('has its Rounds marked no closer than asked', () => {
    expect(ticksOf(story.index, 120).map(({ turn }) => turn)).toEqual([1, 121, 241]);
  });
});

test('paging goes from the start of one Round to the next', () => {
  const battle = spanBattle();
  give(battle, 'fire', shot('wren'));
  const { index } = storyOf(battle);
  expect([0, 2, 3].map((at) => turnFrom(index, at, 1))).toEqual([3, 3, 4]);
  expect([0, 3, 4].map((at) => turnFrom(index, at, -1))).toEqual([0, 0, 3]);
});
