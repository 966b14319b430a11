import {
  AttackDeclared,
  BattleOutcome,
  DamageDealt,
  defineShipState,
  named,
  reportOf,
  RevealVessel,
  Ships,
  ShotFired,
  TurnEnded,
  vesselOf,
  weaponsThatBear,
} from 'enfilade/combat';
import {
  defineEvent,
  defineOrder,
  defineRule,
  defineState,
  handle,
  loadBattle,
  mention,
  modify,
  prose,
  verify,
  when,
} from 'enfilade/engine';
import { debris, debrisIn } from 'enfilade/rules/debris';
import { selectiveTargetting } from 'enfilade/rules/selective-targetting';
import { timeOnTarget } from 'enfilade/rules/time-on-target';
import { victory } from 'enfilade/rules/victory';
import { GunneryTn } from 'enfilade/rulesets/span';
import { narrate } from 'enfilade/scenario';
import * as z from 'zod';
import { cloak } from '../../../../examples/homebrew/cloak.ts';
import { games, impulseGame, play, shot, spanGame } from './fleets.fixture.ts';

const silent = cloak.with({ firingReveals: false });
const shipsOf = (battle) => reportOf(battle.state).ships;
const cloaked = (game, more = {}) =>
  game.start({
    ...more,
    hare: { cloak: 'on', ...more.hare },
    rules: [silent, ...(more.rules ?? [])],
  });
const switched = (on, ship = 'hare') => ['cloak', { ship, on }];
const plugin = (defines, rules = []) =>
  defineRule({ id: 'mine', version: '1.0.0', needs: ['ruleset'], defines, rules: () => rules });
/** What a side is shown of some orders. */
function shownOf(battle, side, ...orders) {
  const before = battle.side(side).save().length;
  play(battle, ...orders);
  return battle.side(side).save().slice(before);
}

describe.each(games)('under $name', (game) => {
  const { start, ship, turn, rule } = game;
  const HIT = { span: { gunnery: [14] }, picket: { gun: [2] } }[game.name];
  const hitHound = [
    ['fire', shot('hare', 'hound'), { rolls: HIT }],
    [...turn, HIT ? {} : { rolls: { hit: [1] } }],
  ];

  test('hiding 1: to another side a hidden ship is an unknown name', () => {
    const absent = start({ hare: { id: 'other', cloak: 'on' }, rules: [silent] }).side('blue');
    const blue = cloaked(game).side('blue');
    for (const order of [
      ['fire', shot('hound', 'hare')],
      ['fire', shot('hound', 'harre')],
      switched(false),
    ]) {
      expect(blue.sendRaw(...order)).toEqual(absent.sendRaw(...order));
    }
    expect(blue.save()).toEqual(absent.save());
  });

  test('hiding 1: its fire does the same harm, which all see, and nothing names it', () => {
    const [battle, open] = [cloaked(game), start()];
    for (const each of [battle, open]) play(each, ...hitHound);
    expect(shipsOf(open).hound).not.toEqual(shipsOf(start()).hound);
    expect(shipsOf(battle.side('blue'))).toEqual({ hound: shipsOf(open).hound });
    expect(battle.side('blue').save()).not.toMatch(/"hare|orders-opened/);
    expect(shipsOf(battle.side('red'))).toEqual(shipsOf(battle));
    expect(verify(battle.save(), { rules: [rule, cloak] }).difference).toBeUndefined();
  });

  test("hiding 3: a reveal carries every module's state but for secret ones", () => {
    const turns = (id, secret) =>
      defineShipState(id, {
        ...{ secret, initial: () => ({ turns: 0 }) },
        reducers: (on) => [on(TurnEnded, (all) => all.forEach((each) => each.turns++))],
      });
    const [Open, Private] = [turns('open', false), turns('private', true)];
    const battle = cloaked(game, { rules: [plugin([Open, Private])] });
    play(battle, turn, ['set', { ship: 'hare', weapon: 'gun', destroyed: true }], switched(false));
    const blue = battle.side('blue');
    expect(shipsOf(blue)).toEqual(shipsOf(battle));
    const counts = ({ state }) => [Open, Private].map((each) => each.of(state, 'hare').turns);
    expect([battle, battle.side('red'), blue].map(counts)).toEqual([
      [1, 1],
      [1, 1],
      [1, 0],
    ]);
  });

  test('hiding 3: what it has spent in this turn is revealed too', () => {
    const battle = cloaked(game);
    play(battle, hitHound[0], ...(HIT ? [] : [['advance']]), switched(false));
    const [whole, seen] = [battle, battle.side('blue')].map(({ state }) => {
      const [firer, target] = ['hare', 'hound'].map((id) => vesselOf(state, id));
      return weaponsThatBear(state, { firer, target });
    });
    expect([whole, seen]).toEqual([[], []]);
  });

  test('hiding 1: a ship can vanish, or enter hidden later, and an undo brings it back', () => {
    const battle = start({ hare: { cloak: 'off' }, rules: [cloak] });
    const late = ship('late', 'red', 2, { cloak: 'on' });
    play(
      battle,
      ['add', late],
      ['add', { ...late, id: 'later', arrives: 2 }],
      turn,
      switched(true),
    );
    expect(Object.keys(shipsOf(battle.side('blue')))).toEqual(['hound']);
    expect(battle.side('blue').save()).not.toMatch(/"late/);
    battle.undo();
    expect(Object.keys(shipsOf(battle.side('blue')))).toEqual(['hound', 'hare']);
  });

  test('hiding 4: only the enemies that the sender can see keep a ship from withdrawing', () => {
    expect(cloaked(game).sendRaw('withdraw', { ship: 'hound' }).status).toBe('refused');
    const events = play(cloaked(game).side('blue'), ['withdraw', { ship: 'hound' }]);
    expect(events.map(({ type }) => type)).toEqual(['vessel-withdrawn']);
  });

  test('the example cloak gives a ship away as it fires', () => {
    const battle = start({ hare: { cloak: 'on' }, rules: [cloak] });
    play(battle, ...hitHound);
    expect(shipsOf(battle.side('blue'))).toEqual(shipsOf(battle));
  });

  test('a state that is built from the setup is named if a ship starts hidden', () => {
    const ids = defineState('ids', {
      initial: (setup) => Ships.of(setup).ships.map(({ id }) => id),
      reducers: () => [],
    });
    expect(() => cloaked(game, { rules: [plugin([ids])] })).toThrow(/mine builds its state "ids"/);
  });
});

test('hiding 4: a hidden ship holds no count', () => {
  const others = [spanGame.ship('stoat', 'red', 2)];
  const battle = cloaked(spanGame, { hare: { initiative: 9 }, others });
  const events = play(battle.side('blue'), ['fire', shot('hound', 'stoat')]);
  expect(events.map(({ type }) => type)).toContain('gunnery-tested');
});

test('hiding 1: an event that lists several ships is shown without the hidden one', () => {
  const others = [spanGame.ship('stoat', 'red', 2, { move: 1 })];
  const battle = cloaked(spanGame, { hare: { move: 2 }, others, rules: [timeOnTarget] });
  const attacks = ['hare', 'stoat'].map((ship) => ({ ship, weapons: 'all' }));
  const salvo = ['salvo', { target: 'hound', attacks }, { rolls: { gunnery: [9, 9] } }];
  expect(shownOf(battle, 'blue', salvo, ['end-round'])).not.toMatch(/\bhare/);
  const { hare, ...seen } = shipsOf(battle);
  expect([hare.at, seen.hound.hull]).toEqual([[0, 6], 30 - 5 - 5]);
  expect(shipsOf(battle.side('blue'))).toEqual(seen);
});

test('hiding 3: harm to a hidden ship is secret, until it is wrecked for all to see', () => {
  const battle = cloaked(spanGame, { rules: [debris] });
  expect(battle.sendRaw('fire', shot('hound', 'hare')).status).toBe('refused');
  expect(battle.sendRaw('set', { ship: 'hare', side: 'blue' }).status).toBe('refused');
  expect(shownOf(battle, 'blue', ['damage', { ship: 'hare', amount: 29 }])).toBe('');
  play(battle, ['damage', { ship: 'hare', amount: 1 }]);
  const blue = battle.side('blue');
  expect(shipsOf(blue).hare).toMatchObject({ destroyed: true, hull: 0 });
  expect(debrisIn(blue.state).map(({ id, at }) => [id, at])).toEqual([['hare', [0, 4]]]);
});

test('hiding 3: a hidden ship that surrenders is revealed to its captor', () => {
  const battle = cloaked(spanGame);
  play(battle.side('red'), ['surrender', { ship: 'hare', to: 'blue' }]);
  expect(shipsOf(battle.side('blue'))).toEqual(shipsOf(battle));
});

test("hiding 3: a ship's state does not name another that is still hidden", () => {
  const [hound, hare] = [{ cloak: 'off' }, { cloak: 'off' }];
  const battle = impulseGame.start({ hound, hare, rules: [silent, selectiveTargetting] });
  play(battle, ['intel', { ship: 'hound', target: 'hare', level: 'A' }]);
  play(battle, switched(true), switched(true, 'hound'));
  expect(shownOf(battle, 'grey', switched(false, 'hound'))).toMatch(
    /^(?!.*hare).*vessel-revealed/s,
  );
  expect(named(battle.state.slices.gunners, 'hound').intel).toEqual([{ id: 'hare', level: 'A' }]);
});

test('hiding 2: sealed fire at a ship that has since vanished finds nothing', () => {
  const battle = impulseGame.start({ hare: { cloak: 'off' }, rules: [silent] });
  play(battle, ['fire', shot('hound', 'hare')], switched(true));
  const blue = loadBattle(battle.side('blue').save(), {
    rules: [silent, impulseGame.rule],
    standInSeed: '1',
  });
  for (const each of [battle, blue]) {
    const { data } = play(each, ['advance'])[1];
    expect(data).toEqual({ ship: 'hound', weapon: 'gun', reason: 'Its target has vanished.' });
  }
});

test('hiding 1: a question does not name a ship that is hidden from the side that is asked', () => {
  const dodge = when(ShotFired, ({ ship }, { dice }) => {
    dice.roll('1d6', 'dodge', `the dodge of ${ship}'s fire`, 'blue');
  });
  const dodging = { ...plugin([], [dodge]), rolls: { dodge: '1d6' } };
  const battle = cloaked(spanGame, { table: ['dodge'], rules: [dodging] });
  battle.side('red').sendRaw('fire', shot('hare', 'hound'));
  const blue = battle.side('blue');
  expect(blue.waiting().message).toBe("Roll 1d6 for the dodge of something unseen's fire.");
  expect(blue.save()).not.toMatch(/\bhare/);
});

describe('hiding 1: a hidden ship whose id is also another word changes nothing for the enemy', () => {
  /** Blue's view, which must be the one that it has when the hidden ship is called `ghost`. */
  function seen(game, id, more, ...orders) {
    const [view, usual] = [id, 'ghost'].map((each) => {
      const others = [game.ship(each, 'red', 2, { cloak: 'on' })];
      const battle = game.start({ ...more, others, rules: [silent, ...(more.rules ?? [])] });
      play(battle, ...orders);
      return battle.side('blue');
    });
    expect(view.save()).toBe(usual.save());
    return view;
  }

  test('blue, the side that wins', () => {
    const rules = [victory.with({ goals: { blue: [{ destroy: 'hare' }] } })];
    const blue = seen(spanGame, 'blue', { rules }, ['damage', { ship: 'hare', amount: 30 }]);
    expect(blue.state.get(BattleOutcome, undefined)).toMatchObject({ winner: 'blue' });
  });

  test.each(['move', 'set'])('2033, a hex that a ship reaches by %s', (order) => {
    const data = { ship: 'hound', [order === 'move' ? 'to' : 'at']: '2033' };
    expect(vesselOf(seen(impulseGame, '2033', {}, [order, data]).state, 'hound').at).toBe('2033');
  });

  test('salvo, the reason for a modifier', () => {
    const hound = spanGame.ship('hound', 'blue', 0);
    const weapons = ['one', 'two'].map((id) => ({ ...hound.weapons[0], id }));
    const salvo = ['salvo', { target: 'hare', attacks: [{ ship: 'hound', weapons: 'all' }] }];
    const blue = seen(spanGame, 'salvo', { hound: { weapons }, rules: [timeOnTarget] }, salvo);
    expect([...narrate(blue)].map(({ text }) => text).join()).toMatch(/[-−] ?6 salvo/);
  });
});

describe("hiding 1: a homebrew rule's text", () => {
  const Hail = defineOrder('hail', { schema: z.strictObject({ words: z.string() }) });
  const Hailed = defineEvent('hailed', {
    schema: z.object({ channel: z.optional(z.string()), words: prose }),
  });
  /** What the referee and blue have of a hail, while `hare` is hidden. */
  function hailed(marksUnits, write, words = '') {
    const hail = handle(Hail, (order) => Hailed({ channel: 'hare', words: write(order.words) }));
    const battle = cloaked(spanGame, {
      rules: [{ ...plugin([Hail, Hailed], [hail]), marksUnits }],
    });
    play(battle, ['hail', { words }]);
    expect(battle.save()).not.toMatch(/[\uFDD0\uFDD1]/);
    return [battle, battle.side('blue')].map(
      (each) => [...each.walk()].at(-1).entry.events[0].data,
    );
  }

  test('names a ship with any word, if the rule declares nothing', () => {
    expect(hailed(false, () => 'Run, hare, like a hare.')).toEqual([
      { channel: 'hare', words: 'Run, hare, like a hare.' },
      { words: 'Run, something unseen, like a something unseen.' },
    ]);
  });

  test('names only the ships that it marks, under marksUnits', () => {
    expect(hailed(true, () => `Run, ${mention('hare')}, like a hare.`)).toEqual([
      { channel: 'hare', words: 'Run, hare, like a hare.' },
      { channel: 'hare', words: 'Run, something unseen, like a hare.' },
    ]);
  });

  test('takes no mark from an order, which could be used to guess at hidden ids', () => {
    const [, shown] = hailed(true, (words) => words, mention('hare'));
    expect(shown.words).toBe('hare');
  });

  test("is searched in one of our events too, and in a modifier's reason", () => {
    const jam = modify(GunneryTn, () => ({ amount: -1, reason: 'jammed by hare' }));
    const ram = when(TurnEnded, () => DamageDealt({ ship: 'hound', amount: 1, reason: 'hare' }));
    const others = [spanGame.ship('stoat', 'red', 2)];
    const battle = cloaked(spanGame, { others, rules: [plugin([], [jam, ram])] });
    const shown = shownOf(battle, 'blue', ['fire', shot('hound', 'stoat')], ['end-round']);
    expect(shown).toMatch(/"jammed by something unseen".*"reason":"something unseen"/s);
    expect(shown).not.toMatch(/\bhare/);
  });
});

test('revealing a ship in reply to a sealed order is a named fault', () => {
  const hasty = plugin([], [when(AttackDeclared, ({ ship }) => RevealVessel({ ship }))]);
  const outcome = cloaked(impulseGame, { rules: [hasty] }).sendRaw('fire', shot('hare', 'hound'));
  expect([outcome.status, outcome.rule]).toEqual(['fault', 'mine']);
});
