import { catchError, EMPTY, map, tap } from 'rxjs';
import * as z from 'zod';
import {
  defineEvent,
  defineState,
  defineStep,
  modify,
  provide,
  react,
  replace,
  veto,
} from '../index.ts';
import {
  Chipped,
  Force,
  Knock,
  lives,
  MayKnock,
  plugin,
  start,
  Struck,
  Swing,
  totalsOf,
} from '../pots.fixture.ts';

const onChip = (act) => () => [
  react(Chipped, (chipped$, context) => chipped$.pipe(map((chip) => act(chip, context)))),
];
const boom = () => {
  throw new Error('boom');
};
const Odd = defineEvent('odd', { schema: z.object({ value: z.unknown() }) });
const Brittle = defineState('brittle', {
  initial: () => ({}),
  reducers: (on) => [on(Chipped, boom)],
});

describe('guarantee 2: a command is atomic', () => {
  test.each([
    ['a reaction throws', onChip(boom), 'threw while reacting to "chipped": boom'],
    [
      'a script throws',
      onChip(function* () {
        yield;
        boom();
      }),
      'threw while resolving "chipped": boom',
    ],
    ['a modifier throws', () => [modify(Force, boom)], 'threw while answering "force": boom'],
    ['a replacement throws', () => [replace(Swing, boom)], 'threw while running "swing": boom'],
    [
      'a modifier has no reason',
      () => [modify(Force, () => ({ amount: 1 }))],
      'modified "force" with {"amount":1}. Give { amount, reason }, or undefined for no change.',
    ],
    [
      'a veto says false',
      () => [veto(MayKnock, () => false)],
      'answered "may-knock" with false. A veto gives its reason as text, or undefined to allow.',
    ],
    [
      'a payload is invalid',
      onChip(() => Struck({ pot: 'urn', amount: 0.5 })),
      'emitted an invalid "struck": amount: This is 0.5, and must be a whole number.',
    ],
    [
      'a payload is not data',
      onChip(() => Odd({ value: new Map() })),
      'emitted an invalid "odd": a Map is not data that a log can hold.',
    ],
    [
      'an event is not defined',
      onChip(() => defineEvent('stray', { schema: z.object({}) })({})),
      'emitted "stray", which no loaded module defines. List it in "defines", or its module in "requires".',
    ],
    [
      'a step is not defined',
      onChip(() => defineStep('stray')(1)),
      'ran the step "stray", which no loaded module provides.',
    ],
    [
      'a cause is not logged yet',
      onChip(() => Odd({ value: 1 }, 99)),
      'named 99 as a cause. Name events already logged.',
    ],
    [
      'dice are miswritten',
      onChip((_, { dice }) => dice.roll('two', 'luck')),
      'rolled "two". Write dice as "2d6" or "1d6+1".',
    ],
    [
      'a reaction is async',
      onChip(async () => undefined),
      'gave a promise where an event, a step, a list or a generator was due. Rules are synchronous, and give undefined for nothing.',
    ],
  ])('when %s, the plugin is named and nothing is kept', (_, rules, mistake) => {
    const battle = start([plugin('clumsy', rules, { defines: [Odd] })]);
    const [log, { slices }] = [battle.save(), battle.state];
    const heard = jest.fn();
    battle.entries$.subscribe(heard);

    const { status, rule, message } = battle.send('knock', { pot: 'jug' });
    expect([status, rule, message]).toEqual(['fault', 'clumsy', `clumsy ${mistake}`]);
    expect(battle.save()).toBe(log);
    expect(battle.state.slices).toBe(slices);
    expect(heard).not.toHaveBeenCalled();
  });

  test('a reducer that throws is named', () => {
    const battle = start([plugin('clumsy', () => [], { defines: [Brittle] })]);
    expect(battle.send('knock', { pot: 'jug' }).message).toBe(
      'clumsy failed, as the state "brittle" could not take the event "chipped": boom',
    );
    expect(lives(battle)).toEqual([100, 100]);
  });

  test("an event that breaks another module's reaction is blamed on its emitter", () => {
    const battle = start([
      plugin(
        'clumsy',
        onChip(() => Struck({ pot: 'ghost', amount: 1 })),
      ),
    ]);
    expect(battle.send('knock', { pot: 'jug' })).toMatchObject({ status: 'fault', rule: 'clumsy' });
  });

  test("a replacement whose result breaks the step's caller is the one named", () => {
    const Pick = defineStep('pick');
    const rules = onChip(function* () {
      yield Odd({ value: (yield* Pick()).length });
    });
    const picker = plugin('picker', () => [provide(Pick, () => []), ...rules()], {
      defines: [Pick, Odd],
    });
    const clumsy = plugin('clumsy', () => [replace(Pick, () => undefined)], { requires: [picker] });
    const { rule, message } = start([clumsy]).send('knock', { pot: 'jug' });
    expect(rule).toBe('clumsy');
    expect(message).toContain('clumsy gave picker what it cannot use, and it threw');
  });

  test('a rule that threw works on the next command, with the dice that were not kept', () => {
    const battle = start([
      plugin(
        'picky',
        onChip(({ pot }) => (pot === 'urn' ? boom() : undefined)),
      ),
    ]);
    expect(battle.send('knock', { pot: 'urn', times: 3 }).status).toBe('fault');
    expect(totalsOf(battle.send('knock', { pot: 'jug', times: 5 }))).toEqual(
      totalsOf(start().send('knock', { pot: 'jug', times: 5 })),
    );
  });

  test('a refusal halfway undoes what came before it, even if the rule catches it', () => {
    const sly = plugin('sly', () => [
      react(Chipped, (chipped$, { refuse }) =>
        chipped$.pipe(
          tap(() => refuse('Not that pot.')),
          catchError(() => EMPTY),
        ),
      ),
    ]);
    const battle = start([sly]);
    expect(battle.send('knock', { pot: 'jug' })).toEqual({
      status: 'refused',
      rule: 'sly',
      message: 'Not that pot.',
    });
    expect(lives(battle)).toEqual([100, 100]);
  });

  test('a whole order can be vetoed', () => {
    const calm = plugin('calm', () => [
      veto(Knock, ({ times }) => (times > 2 ? 'Twice at most.' : undefined)),
    ]);
    const battle = start([calm]);
    expect(battle.send('knock', { pot: 'jug', times: 3 })).toEqual({
      status: 'refused',
      rule: 'calm',
      message: 'Twice at most.',
    });
    expect(battle.send('knock', { pot: 'jug', times: 2 }).status).toBe('done');
  });

  test.each([
    ['knok', {}, 'knok: There is no order "knok". Did you mean "knock"?'],
    ['knock', { pot: 'vase' }, 'knock.pot: No pot "vase".'],
    [
      'knock',
      { tims: 2, pot: 7 },
      'knock.pot: This is 7, and must be text.\nknock.tims: There is no field "tims" here. Did you mean "times"?',
    ],
  ])('the miswritten order %s %j names its mistakes', (order, data, message) => {
    expect(start().sendRaw(order, data)).toMatchObject({ status: 'invalid', message });
  });
});
