import {
  Clock,
  combat,
  DamageDealt,
  defineFleet,
  Fire,
  FireSettled,
  MomentBeginning,
  MomentEnding,
  PlainMovement,
  shipName,
  TakeHit,
  waitingFor,
} from 'enfilade/combat';
import {
  countAs,
  createBattle,
  defineEvent,
  defineOrder,
  defineRule,
  during,
  handle,
  provide,
  secret,
  verify,
} from 'enfilade/engine';
import { impulse } from 'enfilade/rulesets/impulse';
import { span } from 'enfilade/rulesets/span';
import * as z from 'zod';

const gun = { id: 'gun', type: 'laser', mount: 'turret', damage: 5, range: [4, 6, 8] };
const vessel = { gunnery: 16, hull: 30, weapons: [gun] };
const wren = { id: 'wren', side: 'blue', at: [0, 0], initiative: 9, ...vessel };
const skua = { id: 'skua', side: 'red', at: [0, 4], initiative: 5, ...vessel };
const cruiser = {
  shields: [30, 30, 30, 30, 30, 30],
  systems: { bridge: 1, 'forward-hull': 9 },
  weapons: [{ id: 'nose', type: 'phaser-1' }],
};
const anvil = { id: 'anvil', side: 'blue', at: '1010', ...cruiser };
const ember = { id: 'ember', side: 'red', at: '1014', ...cruiser };
const shot = { ship: 'ember', target: 'anvil', weapons: 'all' };

const Noted = defineEvent('noted', { schema: z.object({ what: z.string() }) });
const Plot = defineOrder('plot', {
  schema: z.object({ ship: shipName }),
  units: ({ ship }) => [ship],
});
const homebrew = (...hooks) =>
  defineRule({
    ...{ id: 'homebrew', version: '1', requires: [combat] },
    defines: [
      Noted,
      Plot,
      countAs(Noted, PlainMovement, ({ what }) => (what === 'step' ? {} : undefined)),
    ],
    rules: () => [
      handle(Plot, (_, { sender }) => secret(sender, Noted({ what: 'plot' }))),
      ...hooks,
    ],
  });
const asImpulseBegins = (impulse, output) =>
  during(MomentBeginning, (_, { get }) =>
    get(Clock, undefined)?.moment === impulse ? output : undefined,
  );

function start(ruleset, ships, hooks: unknown[] = [], more = {}) {
  const rules = [ruleset, homebrew(...hooks)];
  const battle = createBattle({ rules, ships, seed: 'reef', ...more } as never);
  const as =
    (side) =>
    (order, data = {}) => {
      const outcome = battle.sendRaw(order, data, { side });
      return outcome.status === 'done' ? 'done' : outcome;
    };
  const now = () => battle.state.get(Clock, undefined)?.label;
  return { battle, rules, now, blue: as('blue'), red: as('red'), referee: as(undefined), as };
}
const rounds = (ships: object[] = [wren, skua]) => start(span, ships);
const impulses = (...hooks) => start(impulse, [anvil, ember], hooks);

test('1: the phases of a tick, in order', () => {
  const note = (phase) => during(phase, () => Noted({ what: phase.id }));
  const { battle, red, referee } = impulses(
    ...[MomentEnding, FireSettled, MomentBeginning].map(note),
  );
  referee('advance', { impulses: 31 });
  red('fire', shot);
  const { events } = battle.sendRaw('advance', {}, { rolls: { hit: [1] } }) as never;
  expect((events as []).map(({ type, data: { what } }) => what ?? type)).toEqual([
    'moment-ending',
    'orders-opened',
    'shot-judged',
    'defences-struck',
    'fire-settled',
    'impulse-ended',
    'turn-ended',
    'fire-settled',
    'moment-beginning',
    'fire-settled',
  ]);
});

describe('2: a side that is ready', () => {
  test('gives no more orders, homebrew ones too, but the referee may', () => {
    const { blue, referee } = rounds();
    expect(blue('ready')).toBe('done');
    const message = 'Side blue is ready, and gives no more orders until the clock moves.';
    const refusal = { status: 'refused', rule: 'combat', message };
    expect([blue('plot', { ship: 'wren' }), blue('ready')]).toEqual([refusal, refusal]);
    expect(referee('pass', { ship: 'wren' })).toBe('done');
    expect(referee('ready', { side: 'blue' })).toMatchObject({ status: 'moot' });
    referee('end-round');
    expect(blue('plot', { ship: 'wren' })).toBe('done');
  });

  test('must exist, and speaks only for itself', () => {
    const { blue, referee, as } = rounds();
    expect(referee('ready')).toMatchObject({ status: 'invalid' });
    expect(referee('ready', { side: 'bleu' })).toMatchObject({
      problems: [{ path: ['ready', 'side'], message: expect.stringContaining('"blue"') }],
    });
    expect(as('green')('ready')).toMatchObject({ status: 'invalid' });
    expect(blue('ready', { side: 'red' })).toMatchObject({ status: 'refused' });
  });

  test('holds no count (span 13)', () => {
    const { blue, red } = rounds();
    const attack = { ship: 'skua', target: 'wren', weapons: 'all' };
    expect(red('fire', attack)).toMatchObject({ status: 'refused', rule: 'span' });
    blue('ready');
    expect(red('fire', attack)).toBe('done');
  });
});

describe('3: the clock moves', () => {
  test('when the last side is ready', () => {
    const { battle, blue, referee, now } = rounds();
    expect(waitingFor(battle)).toEqual(['blue', 'red']);
    blue('ready');
    expect([now(), waitingFor(battle.side('blue'))]).toEqual(['Round 1', ['red']]);
    referee('ready', { side: 'red' });
    expect([now(), waitingFor(battle.state)]).toEqual(['Round 2', ['blue', 'red']]);
    expect(waitingFor(battle, 1)).toEqual(['red']);
  });

  test('when the last side that was not has nothing left fighting', () => {
    const { blue, red, now } = rounds();
    blue('ready');
    red('surrender', { ship: 'skua' });
    expect(now()).toBe('Round 2');
  });

  test('not while a side has a ship to arrive, of which no other is told', () => {
    const sunk = { ...skua, hull: 0 };
    const [alone, relieved] = [[], [{ ...skua, id: 'relief', arrives: 5 }]].map((more) =>
      rounds([wren, sunk, ...more]),
    );
    const told = ({ battle }) => [
      waitingFor(battle.side('blue')),
      battle.side('blue').rehearse('ready'),
    ];
    expect(told(relieved)).toEqual(told(alone));
    relieved.blue('ready');
    expect(relieved.now()).toBe('Round 1');
    expect(waitingFor(relieved.battle.side('blue'))).toEqual(['red']);
  });

  test('and resolves sealed fire, whose question is then all that is waited for', () => {
    const ships = [anvil, { ...ember, at: '1207' }];
    const { battle, blue, red, now } = start(impulse, ships, [], { ask: ['shield'] });
    blue('ready');
    red('fire', shot);
    expect(red('ready')).toMatchObject({ status: 'needs-choice' });
    expect([battle, battle.side('red')].map((each) => waitingFor(each))).toEqual([
      ['blue'],
      ['blue'],
    ]);
    battle.side('blue').answer(2);
    expect(now()).toBe('Turn 1, impulse 2');
  });

  test('only under a ruleset that provides the tick', () => {
    const bare = defineRule({
      ...{ id: 'bare', version: '1', fills: 'ruleset', requires: [combat] },
      defines: [defineFleet(() => [])],
      rules: () => [handle(Fire, () => undefined), provide(TakeHit, () => undefined)],
    });
    expect(start(bare, [{ id: 'raft', side: 'blue' }]).blue('ready')).toMatchObject({
      message: expect.stringContaining('must provide the step "tick"'),
    });
  });
});

describe('4: ready for several impulses', () => {
  test('stands for the fewest that any side gave, and lapses with the turn', () => {
    const { battle, blue, red, now } = impulses();
    blue('ready', { impulses: 40 });
    red('ready', { impulses: 4 });
    expect([now(), waitingFor(battle)]).toEqual(['Turn 1, impulse 5', ['red']]);
    red('ready', { impulses: 40 });
    expect([now(), waitingFor(battle)]).toEqual(['Turn 2, impulse 1', ['blue', 'red']]);
  });

  test('is ended by any order of its side, which a sealed order does not show', () => {
    const { battle, rules, blue, red, now } = impulses();
    red('ready', { impulses: 9 });
    expect(red('fire', shot)).toMatchObject({ status: 'refused' });
    blue('ready');
    const before = battle.side('blue').save();
    red('fire', shot);
    expect(battle.side('blue').save()).toBe(before);
    expect(waitingFor(battle)).toEqual(['blue', 'red']);

    blue('ready');
    expect([now(), waitingFor(battle.side('blue'))]).toEqual(['Turn 1, impulse 2', ['red']]);
    red('ready');
    expect(now()).toBe('Turn 1, impulse 3');
    expect(verify(battle.save(), { rules }).status).toBe('verified');
  });

  test('a secret order ends it in secret, and wakes no other side', () => {
    const { battle, blue, red, referee } = impulses();
    red('ready', { impulses: 9 });
    referee('advance');
    blue('plot', { ship: 'anvil' });
    expect(waitingFor(battle)).toEqual(['blue']);
    const before = battle.side('blue').save();
    red('plot', { ship: 'ember' });
    expect([battle.side('blue').save(), waitingFor(battle)]).toEqual([before, ['blue', 'red']]);
  });

  test('a sealed order that is shown late does not end a later ready', () => {
    const { battle, blue, red } = impulses();
    red('ready', { impulses: 2 });
    blue('ready');
    red('fire', shot);
    red('ready', { impulses: 5 });
    blue('ready');
    expect([waitingFor(battle), waitingFor(battle.side('blue'))]).toEqual([['blue'], ['blue']]);
  });
});

describe('5: what the side sees', () => {
  test('a move does not end it, nor sealed fire until it resolves', () => {
    const { battle, blue, red, now } = impulses();
    blue('ready', { impulses: 9 });
    red('ready');
    red('move', { ship: 'ember', to: '1013' });
    red('fire', shot);
    expect(waitingFor(battle)).toEqual(['red']);
    red('ready', { impulses: 9 });
    expect([now(), waitingFor(battle)]).toEqual(['Turn 1, impulse 3', ['blue']]);
  });

  test('an open order of another does', () => {
    const { battle, blue, red } = impulses();
    blue('ready', { impulses: 9 });
    red('ready');
    red('ew', { ship: 'ember', ecm: 2 });
    expect(waitingFor(battle)).toEqual(['blue', 'red']);
  });

  test.each([
    ['a step', Noted({ what: 'step' }), 10, ['blue', 'red']],
    ['an impact', DamageDealt({ ship: 'anvil', amount: 1 }), 4, ['blue', 'red']],
    ["red's secret", secret('red', Noted({ what: 'omen' })), 4, ['red']],
  ])('%s, as impulse 4 begins', (_, output, stop, awaited) => {
    const { battle, blue, red, now } = impulses(asImpulseBegins(4, output));
    blue('ready', { impulses: 9 });
    red('ready', { impulses: 9 });
    expect([now(), waitingFor(battle)]).toEqual([`Turn 1, impulse ${stop}`, awaited]);
    expect(battle.side('blue').save()).not.toContain('omen');
  });
});
