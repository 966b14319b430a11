import * as z from 'zod';
import {
  answer,
  countAs,
  defineOrder,
  defineTopic,
  handle,
  secret,
  SecretOf,
  SetupSecrets,
  verify,
  veto,
  when,
} from '../index.ts';
import {
  Broke,
  Chipped,
  Knocked,
  lives,
  MayKnock,
  Plans,
  Plotted,
  plugin,
  Revealed,
  start,
  Struck,
  typesOf,
} from '../pots.fixture.ts';

const Scheme = defineOrder('scheme', {
  schema: z.strictObject({ pot: z.string(), plan: z.string() }),
  units: ({ pot }) => [pot],
});
const schemer = (run, more = [], defines = []) =>
  plugin('schemer', () => [handle(Scheme, run), ...more], { defines: [Scheme, ...defines] });
const scheme = ['scheme', { pot: 'urn', plan: 'ambush' }];
const untouched = (rule) => start([rule]).side('blue').save();

describe('an order is as secret as what follows from it', () => {
  test.each([
    ['its event is secret', (order) => secret('red', Plotted(order))],
    ['its rule keeps it secret', (order, { keepSecret }) => (keepSecret('red'), Plotted(order))],
  ])('when %s, no other view changes', (_, run) => {
    for (const side of ['red', undefined]) {
      const battle = start([schemer(run)]);
      battle.send(...scheme, { side });
      expect(battle.side('blue').save()).toBe(untouched(schemer(run)));
      expect(battle.side('red').state.read(Plans)).toEqual(['ambush']);
    }
  });

  test('when some of it is public, the others see that, and not the order', () => {
    const battle = start([
      schemer((order) => [secret('red', Plotted(order)), Broke({ pot: 'lid' })]),
    ]);
    battle.side('red').send(...scheme);
    const blue = battle.side('blue');
    expect(blue.save()).not.toMatch(/ambush|"order":"scheme"/);
    expect([blue.tellOrder(blue.entry(1)), typesOf(blue.entry(1))]).toEqual([
      'Side red gives a secret order.',
      ['broke'],
    ]);
  });

  test('a rule can make secret the events of rules that know nothing of it', () => {
    const hush = plugin('hush', () => [
      answer(SecretOf, ({ data }) => (data.pot === 'urn' ? 'red' : undefined)),
    ]);
    const battle = start([hush]);
    battle.send('knock', { pot: 'urn' });
    expect(battle.side('blue').save()).toBe(untouched(hush));
  });
});

test('a roll that led to no event is in no view', () => {
  const mine = plugin('mine', () => [
    when(Knocked, (_, { dice }) => void dice.roll('1d6', 'sniff')),
  ]);
  const { command } = start([mine]).side('blue').send('knock', { pot: 'jug' });
  expect(command.rolls.map(({ purpose }) => purpose)).toEqual(['knock']);
});

test('a secret part of the setup is in its own side’s view only', () => {
  const hidden = plugin('hidden', () => [
    answer(SetupSecrets, () => [{ side: 'blue', path: ['pots', 0] }]),
  ]);
  const battle = start([hidden]);
  expect([lives(battle.side('blue')), lives(battle.side('red'))]).toEqual([[100, 100], [100]]);
  expect(battle.side('red').save()).not.toMatch(/jug|secrets/);
});

test('an order that only the hidden truth forbids is accepted, and comes to nothing', () => {
  const rule = schemer(
    (order) => secret('red', Plotted(order)),
    [veto(MayKnock, (_, { read }) => (read(Plans).length ? 'There is an ambush.' : undefined))],
  );
  const battle = start([rule]);
  battle.side('red').send(...scheme);
  const red = battle.side('red').save();
  const outcome = battle.side('blue').send('knock', { pot: 'jug' });

  expect([outcome.status, typesOf(outcome), lives(battle)]).toEqual([
    'done',
    ['came-to-nothing'],
    [100, 100],
  ]);
  expect([battle.side('blue').save().includes('ambush'), battle.side('red').save()]).toEqual([
    false,
    red,
  ]);
  expect(battle.send('knock', { pot: 'jug' }).message).toBe('There is an ambush.');
  expect(verify(battle.save(), { rules: [rule] }).status).toBe('verified');
});

test('public harm in reply to a sealed order is a fault of the rule behind it', () => {
  const Harm = defineTopic('harm', '', { overt: true });
  const rash = (event) =>
    plugin('rash', () => [when(event, () => Struck({ pot: 'jug', amount: 1 }))], {
      defines: [Harm, countAs(Chipped, Harm, (chip) => chip)],
    });
  expect(start([rash(Plotted)]).send('plot', scheme[1])).toMatchObject({
    status: 'fault',
    rule: 'rash',
    message: expect.stringContaining('rash caused a harm ("chipped") in reply to a sealed order.'),
  });
  expect(start([rash(Revealed)]).send('reveal').status).toBe('done');
});

test('another side learns of a hidden command’s question only that it must wait', () => {
  const rule = {
    ...schemer((order, { keepSecret, choose }) => {
      keepSecret('red');
      return Plotted({ ...order, plan: choose('red', 'ruse', ['feint', 'flight'], 'feint') });
    }),
    choices: { ruse: 'the ruse' },
  };
  const battle = start([rule], { ask: ['ruse'] });
  const blue = battle.side('blue');
  const asked = battle.side('red').send(...scheme);
  expect(blue.waiting()).toMatchObject({ order: 'secret', asks: { side: 'red' }, events: [] });
  asked.answer('flight');
  expect(blue.waiting()).toBeUndefined();
  expect(blue.log.text(1)).not.toMatch(/ambush|scheme|flight|ruse/);
});
