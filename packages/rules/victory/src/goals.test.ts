import {
  combat,
  Conditions,
  defineGoal,
  reportOf,
  shipName,
  Vessels,
  VesselSurrendered,
  VictoryProgress,
} from 'enfilade/combat';
import {
  answer,
  createBattle,
  defineOrder,
  defineRule,
  exportLog,
  handle,
  openReplay,
} from 'enfilade/engine';
import { span } from 'enfilade/rulesets/span';
import * as z from 'zod';
import { victory } from './victory.ts';

const Seize = defineOrder('seize', { schema: z.strictObject({ ship: shipName, to: z.string() }) });
const Capture = defineGoal('capture', {
  about: 'That ship is our prize.',
  holds: (ship, _, side) => !!ship.surrendered && ship.side === side,
  met: 'is captured',
});
const wrecks = ({ read }) => read(Vessels).filter(({ destroyed }) => destroyed).length;
const Sink = defineGoal('sink', {
  about: 'That many ships are destroyed.',
  takes: z.int().min(1),
  holds: (count, view) => wrecks(view) >= count,
  progress: (count, view) => wrecks(view) / count,
  met: 'ships are sunk',
});
const prizes = defineRule({
  id: 'prizes',
  version: '1',
  requires: [combat],
  defines: [Seize, Capture, Sink],
  rules: () => [
    handle(Seize, (order) => VesselSurrendered(order)),
    answer(Conditions, ({ hull }) => (hull < 10 ? 'uncontrolled' : undefined)),
  ],
});

const ship = (id, side, more = {}) => ({
  id,
  side,
  at: [0, 0],
  hull: 30,
  gunnery: 16,
  initiative: 5,
  ...more,
});
const ships = [ship('wren', 'blue'), ...['skua', 'tern', 'auk'].map((id) => ship(id, 'red'))];
const start = (goal, fleet = ships) =>
  createBattle({ rules: [span, prizes, victory.with({ goals: { blue: [goal] } })], ships: fleet });
const outcomeOf = ({ state }) => reportOf(state).outcome;

describe("a plugin's goal", () => {
  test('wins in its own words, and the log replays without the plugin', () => {
    const battle = start({ capture: 'skua' });
    battle.send('seize', { ship: 'tern', to: 'blue' });
    expect(outcomeOf(battle)).toBeUndefined();
    battle.send('seize', { ship: 'skua', to: 'blue' });
    const outcome = { winner: 'blue', reason: 'skua is captured.' };
    expect(outcomeOf(battle)).toEqual(outcome);
    expect(outcomeOf(openReplay(battle.save(), { rules: [span, victory] }))).toEqual(outcome);
  });

  test('is read however its name is typed', () => {
    const battle = start({ CAPTURE: 'skua' });
    battle.send('seize', { ship: 'skua', to: 'blue' });
    expect(outcomeOf(battle)).toEqual({ winner: 'blue', reason: 'skua is captured.' });
  });

  test('may take a number, and shows its progress', () => {
    const battle = start({ sink: 2 });
    battle.send('damage', { ship: 'skua', amount: 30 });
    expect(battle.state.get(VictoryProgress)[0].goals).toEqual([{ goal: 'sink 2', progress: 0.5 }]);
    battle.send('damage', { ship: 'tern', amount: 30 });
    expect(outcomeOf(battle)).toEqual({ winner: 'blue', reason: '2 ships are sunk.' });
  });

  test.each([
    [
      { captrue: 'skua' },
      /blue\[0\]\.captrue: There is no goal "captrue"\. Did you mean "capture"/,
    ],
    [{ capture: 'skau' }, /blue\[0\]\.capture: There is no ship "skau"/],
    [{ sink: 0 }, /blue\[0\]\.sink: .*1/],
    [{ sink: 1, capture: 'skua' }, /List each by itself/],
  ])('is checked: %j', (goal, message) => {
    expect(() => start(goal)).toThrow(message);
  });

  test.each(['capture', 'Capture'])(
    '%s keeps a ship yet to arrive out of the other view',
    (goal) => {
      const battle = start({ [goal]: 'petrel' }, [...ships, ship('petrel', 'red', { arrives: 3 })]);
      expect(JSON.stringify(exportLog(battle.log, 'red'))).toContain('petrel');
      expect(JSON.stringify(exportLog(battle.log, 'blue'))).not.toContain('petrel');
    },
  );

  test('needs no victory', () => {
    const battle = createBattle({ rules: [span, prizes], ships });
    battle.send('seize', { ship: 'skua', to: 'blue' });
    expect(reportOf(battle.state).ships.skua).toMatchObject({ side: 'blue', surrendered: true });
  });

  test('keeps its meaning where a built-in goal has its name', () => {
    const holds = ({ hull }) => hull < 30;
    const defines = [defineGoal('escape', { about: 'It is hurt.', holds, met: 'runs' })];
    const twin = defineRule({ id: 'twin', version: '1', defines, rules: () => [] });
    const goals = { blue: [{ escape: 'skua' }] };
    const battle = createBattle({ rules: [span, twin, victory.with({ goals })], ships });
    battle.send('damage', { ship: 'skua', amount: 1 });
    expect(outcomeOf(battle)).toEqual({ winner: 'blue', reason: 'skua runs.' });
  });
});

test('disable holds for a condition that a plugin gives', () => {
  const battle = start({ disable: 'skua' });
  battle.send('damage', { ship: 'skua', amount: 20 });
  expect(outcomeOf(battle)).toBeUndefined();
  battle.send('damage', { ship: 'skua', amount: 1 });
  expect(outcomeOf(battle)).toEqual({ winner: 'blue', reason: 'skua is disabled.' });
});
