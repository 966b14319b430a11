import { BattleOutcome, combat, DamageDealt, shipName, Vessels } from 'enfilade/combat';
import { AfterOrder, answer, defineEvent, defineOrder, defineRule } from 'enfilade/engine';
import { defineState, during, handle, veto } from 'enfilade/engine';
import { span } from 'enfilade/rulesets/span';
import { selfPlay, SelfPlayError } from 'enfilade/testing';
import * as z from 'zod';
import { corvettes } from './self-play.fixture.ts';

const orderOf = (id) =>
  defineOrder(id, { schema: z.strictObject({ ship: shipName }), units: ({ ship }) => [ship] });
const [Plot, Hail] = ['plot', 'hail'].map(orderOf);
const Plotted = defineEvent('plotted', { schema: z.object({}) });
const Hailed = defineEvent('hailed', { schema: z.object({ heard: z.int() }) });
const Plots = defineState('plots', {
  initial: () => [],
  reducers: (on) => [on(Plotted, (plots, _, n) => void plots.push(n))],
});

/** A rule with a secret order, `plot`, and an open one, `hail`. */
function play({ hail = () => Hailed({ heard: 0 }), hooks = [] }, options = {}) {
  const signals = defineRule({
    ...{ id: 'signals', version: '1', requires: [combat] },
    defines: [Plot, Hail, Plotted, Hailed, Plots],
    rules: () => [
      handle(Plot, (_, { keepSecret, sender }) => (keepSecret(sender), Plotted({}))),
      handle(Hail, hail),
      ...hooks,
    ],
  });
  const ships = corvettes.slice(0, 2).map((ship) => ({ ...ship, hull: 5000 }));
  return selfPlay({ rules: [span, signals], ships }, { seeds: ['reef'], moves: 30, ...options });
}

const AT = String.raw`^Self-play with seed "reef" failed after command \d+ \((blue|red)'s \w+ .*\)\.\n`;
const LEAK = String.raw`What (blue|red) is told gives away (blue|red)'s secret "plot" \(command \d+\).*\n`;
const failure = (cause) => new RegExp(AT + cause);

test('a sound rule passes, and a seed always gives the same battle', () => {
  const [[one], [again]] = [play({}), play({})];
  expect(one.compared).toBeGreaterThan(0);
  expect(again.battle.save()).toBe(one.battle.save());
});

test('a rule that should end the battle, and never does', () => {
  const stalls = () => play({ hooks: [answer(BattleOutcome, () => undefined)] });
  expect(stalls).toThrow(failure('The battle has no outcome, and nobody is waited for.$'));
  expect(stalls).toThrow(SelfPlayError);
});

test('a rule that throws', () => {
  const hail = (_, { viewer }) => (viewer ? Hailed({ heard: 0 }) : JSON.parse('no'));
  expect(() => play({ hail })).toThrow(/seed "reef" failed after .*\n.*signals/);
});

test('a log that does not verify', () => {
  let calls = 0;
  const hail = () => Hailed({ heard: calls++ });
  const hooks = [veto(Plot, () => 'Not today.')];
  expect(() => play({ hail, hooks })).toThrow(/seed "reef" failed to verify\.\n.*hailed/s);
});

describe('a secret order', () => {
  test('that changes an outcome', () => {
    const hail = (_, { read }) => Hailed({ heard: read(Plots).length });
    expect(() => play({ hail })).toThrow(failure(LEAK + String.raw`outcome\[0\]\.data\.heard: `));
  });

  test('that changes the list of orders, through a variable', () => {
    let plots = 0;
    const hooks = [
      during(AfterOrder, (_, { viewer, read }) => void (viewer ?? (plots = read(Plots).length))),
      veto(Hail, (_, { viewer }) => (viewer && plots % 2 ? 'Jammed.' : undefined)),
    ];
    expect(() => play({ hooks })).toThrow(failure(LEAK + 'orders'));
  });

  test.each([
    ['as a cause', (_, { read }) => Hailed({ heard: read(Plots).length }, [...read(Plots)])],
    [
      'by harm',
      (_, { read }) => DamageDealt({ ship: read(Vessels)[0].id, amount: 1 + read(Plots).length }),
    ],
  ])('may come into play %s', (_, hail) => {
    expect(play({ hail })).toHaveLength(1);
  });
});

test.each([{ seeds: 0 }, { seeds: [] }, { moves: 0 }])('%j would check nothing', (options) => {
  expect(() => play({}, options)).toThrow('needs at least one seed');
});
