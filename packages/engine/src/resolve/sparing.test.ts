import * as z from 'zod';
import {
  answer,
  combine,
  countAs,
  defineOrder,
  defineQuery,
  defineState,
  defineTopic,
  handle,
  modify,
  seededDice,
} from '../index.ts';
import { Force, lives, plugin, Plotted, Pots, start, Struck } from '../pots.fixture.ts';

const knock = { pot: 'jug' };

function tried(simulator, order, data, rolls) {
  const trial = simulator.trial(seededDice('clay'));
  trial.send(simulator.prepare(order, data), rolls);
  return trial;
}

test('a label that is a function is put in words only for a player who is asked', () => {
  const Toss = defineOrder('toss', { schema: z.strictObject({}) });
  const label = jest.fn(() => 'the toss');
  const tossing = plugin(
    'tossing',
    () => [handle(Toss, (_, { dice }) => void dice.pool('2d6', 'toss', label))],
    { defines: [Toss], rolls: { toss: '2d6' } },
  );
  start([tossing]).send('toss', {});
  expect(label).not.toHaveBeenCalled();
  const atTable = start([tossing], { table: 'all' });
  atTable.send('toss', {});
  expect(atTable.waiting().asks.roll.label).toBe('the toss (die 1 of 2)');
});

test.each([
  ['first', 'early', ['blank', 'early']],
  ['last', 'late', ['late']],
])('where the %s answer counts, no module is asked beyond it', (how, result, expected) => {
  const Glaze = defineQuery('glaze').combinedBy(combine[how]);
  const asked = [];
  const answering = (id, glaze, more) =>
    plugin(id, () => [answer(Glaze, () => (asked.push(id), glaze))], more);
  const { state } = start([
    answering('blank', undefined, { defines: [Glaze] }),
    answering('early', 'early'),
    answering('late', 'late'),
  ]);
  expect([state.get(Glaze), asked]).toEqual([result, expected]);
  expect(state.ask(Glaze)).toEqual(['early', 'late']);
});

test("a reducer that peeks is given the event's own payload, and any other a copy", () => {
  const given = [];
  const note = (_, data) => given.push(data);
  const Notes = defineState('notes', {
    initial: () => ({}),
    reducers: (on) => [on.peek(Plotted, note), on(Plotted, note)],
  });
  const simulator = start([plugin('notes', () => [], { defines: [Notes] })]).simulator();
  const [{ data }] = tried(simulator, 'plot', { pot: 'jug', plan: 'hide' }).events;
  expect(given).toEqual([data, data]);
  expect(given.map((each) => each === data)).toEqual([true, false]);
});

test('a reducer of a topic is given what the reading made, though that is not plain data', () => {
  const Touched = defineTopic('touched');
  const Touches = defineState('touches', {
    initial: () => [],
    reducers: (on) => [on(Touched, (touches, { pots }) => touches.push(...pots))],
  });
  const reading = countAs(Struck, Touched, ({ pot }) => ({ pots: new Set([pot]) }));
  const battle = start([plugin('touches', () => [], { defines: [Touched, Touches, reading] })]);
  battle.send('strike', { pot: 'jug', amount: 1 });
  expect(battle.state.read(Touches)).toEqual(['jug']);
});

test('a copy of a token under another id stands for itself', () => {
  const Glaze = defineQuery('glaze');
  const [Slip, Spares] = [
    { ...Glaze, id: 'slip' },
    { ...Pots, id: 'spares', reducers: [] },
  ];
  const twins = plugin('twins', () => [answer(Glaze, () => 'blue'), answer(Slip, () => 'red')], {
    defines: [Glaze, Slip, Spares],
  });
  const { state } = tried(start([twins]).simulator(), 'strike', { pot: 'jug', amount: 1 });
  expect([state.get(Glaze), state.get(Slip)]).toEqual([['blue'], ['red']]);
  expect([state.read(Pots)[0].life, state.read(Spares)[0].life]).toEqual([99, 100]);
});

test('battles that share tokens keep their own hooks and their own state', () => {
  const heavy = plugin('heavy', () => [modify(Force, () => ({ amount: 10, reason: 'weight' }))]);
  const simulators = [start([heavy]).simulator(), start().simulator()];
  const trials = [0, 1, 0, 1].map((at) => tried(simulators[at], 'knock', knock, { knock: [2] }));
  expect(trials.map(lives)).toEqual([
    [88, 100],
    [98, 100],
    [88, 100],
    [98, 100],
  ]);
});

test('a token shows nothing of the battle that last used it', () => {
  tried(start().simulator(), 'knock', knock);
  expect(JSON.stringify([Pots.link, Force.link])).toBe('[{},{}]');
});

test("a simulator's view of a battle stays frozen, however many trials it has had", () => {
  const simulator = start().simulator();
  for (let trials = 0; trials < 3; trials++) tried(simulator, 'knock', knock);
  expect(() => (simulator.view().read(Pots)[0].life = 1)).toThrow(TypeError);
});

test('a trial that plays on leaves alone the branch that was taken from it', () => {
  const simulator = start().simulator();
  const trial = tried(simulator, 'strike', { pot: 'jug', amount: 1 });
  const branch = trial.simulator();
  trial.send(simulator.prepare('strike', { pot: 'jug', amount: 20 }));
  const twig = tried(branch, 'strike', { pot: 'jug', amount: 300 });
  expect([trial, { state: branch.view() }, twig].map(lives)).toEqual([
    [79, 100],
    [99, 100],
    [0, 100],
  ]);
});
