import { attacking, combat, IsAttack, playerOf, shipName } from 'enfilade/combat';
import { VesselForm, vesselOf, waitingFor, whoseMove } from 'enfilade/combat';
import { answer, createBattle, defineFields, defineOrder, defineRule } from 'enfilade/engine';
import { handle, loadBattle, verify } from 'enfilade/engine';
import { seekingWeapons } from 'enfilade/rules/seeking-weapons';
import { timeOnTarget } from 'enfilade/rules/time-on-target';
import { impulse } from 'enfilade/rulesets/impulse';
import { span } from 'enfilade/rulesets/span';
import { given } from 'enfilade/testing';
import * as z from 'zod';
import { cloak } from '../../../examples/homebrew/cloak.ts';

const Probe = defineOrder('probe', {
  schema: z.object({
    ship: shipName,
    about: z.string().optional(),
    firing: z.boolean().optional(),
  }),
  units: ({ ship }) => [ship],
});
const Poll = defineOrder('poll', { schema: z.object({}), units: () => [] });

/** An attack that puts a choice and then a roll to the ship that it is `about`, and a poll of no ship. */
const asking = defineRule({
  id: 'asking',
  version: '1.0.0',
  requires: [combat],
  defines: [Probe, Poll],
  choices: { way: 'Which way.' },
  rules: () => [
    answer(IsAttack, (order) => order === Probe.id || undefined),
    handle(Probe, ({ ship, about = ship, firing }, context) => {
      const whom = firing ? attacking(vesselOf(context, about)) : vesselOf(context, about);
      context.choose(whom, 'way', ['left', 'right'], 'left');
      context.dice.roll('1d6', 'luck', 'luck', whom);
    }),
    handle(Poll, (_, context) => void context.choose('blue', 'way', ['left', 'right'], 'left')),
  ],
});

const CREW = {
  a: { side: 'blue', player: 'port' },
  b: { side: 'blue', player: 'starboard' },
  foe: { side: 'red', player: 'rival' },
};
const gun = { id: 'gun', type: 'laser', mount: 'turret', damage: 5, range: [4, 6, 8] };
const corvette = { gunnery: 16, hull: 60, weapons: [gun, { ...gun, id: 'spare' }] };
const SPAN = {
  ruleset: span,
  tick: 'end-round',
  a: { ...corvette, at: [0, 0], initiative: 9 },
  b: { ...corvette, at: [1, 0], initiative: 7 },
  foe: { ...corvette, at: [0, 3], initiative: 2 },
  plain: (ship) => ['helm', { ship, move: 0 }],
};
const frigate = {
  shields: [30, 30, 30, 30, 30, 30],
  systems: { bridge: 1, 'excess-damage': 2 },
  weapons: [{ id: 'gun', type: 'phaser-1' }],
};
const IMPULSE = {
  ruleset: impulse,
  tick: 'advance',
  a: { ...frigate, at: '1010', facing: 'D' },
  b: { ...frigate, at: '1210', facing: 'D' },
  foe: { ...frigate, at: '1015', facing: 'A' },
  plain: (ship) => ['move', { ship, to: '1109' }],
};

/** `changes` are by ship. An id that the crew lacks is one more ship of side blue, with no player. */
function setup(game, changes = {}, rules = [], terms = {}) {
  const ships = Object.keys({ ...CREW, ...changes }).map((id) => {
    return { id, ...(game[id] ?? game.b), side: 'blue', ...CREW[id], ...changes[id] };
  });
  return { rules: [game.ruleset, asking, cloak, ...rules], ships, ...terms };
}

/** A battle, and a way to send as a player, a side or the referee that gives `STATUS` or `STATUS RULE`. */
function begin(...args) {
  const start = setup(...args);
  const battle = createBattle({ seed: 'crews', ...start });
  const sender = (name) => (['blue', 'red'].includes(name) ? { side: name } : { player: name });
  const brief = ({ status, rule }) => (rule ? `${status} ${rule}` : status);
  const by = (name, order, data = {}, options = {}) =>
    brief(battle.send(order, data, { ...sender(name), ...options }));
  const answers = (name, value) => brief(battle.answer(value, sender(name)));
  const ticks = () =>
    [...battle.walk()]
      .flatMap(({ entry }) => entry.events ?? [])
      .filter(({ type }) => ['turn-ended', 'impulse-ended'].includes(type)).length;
  const playerOfShip = (id) => playerOf(vesselOf(battle.state, id));
  return { battle, by, answers, ticks, playerOfShip, rules: start.rules };
}

const REFEREE = undefined;
const fire = (ship, target = 'foe') => ['fire', { ship, target, weapons: ['gun'] }];
const lend = (ship, to) => ['lend', { ship, to }];
const toMove = (view) => whoseMove(view).map(({ side, player }) => player ?? side);

describe.each([SPAN, IMPULSE])('under $ruleset.id', (game) => {
  const refused = `refused ${game.ruleset.id}`;
  const TABLE = { ask: ['way'], table: ['luck'] };

  describe('crews 1: players', () => {
    test.each([
      [{ foe: { player: 'port' } }, 'port plays for side blue, and cannot have a ship of side red'],
      [{ foe: { player: 'port', arrives: 2 } }, 'port plays for side blue'],
      [{ a: { player: 'red' } }, '"red" would name both a side and a player'],
      [{ a: { player: 'blue' } }, '"blue" would name both a side and a player'],
    ])('a setup with %j is refused', (changes, message) => {
      expect(() => begin(game, changes)).toThrow(message);
    });

    test('"add" and "set" are held to the same', () => {
      const { battle, by } = begin(game);
      const ship = { ...game.foe, id: 'new', side: 'red' };
      for (const wrong of [{ player: 'port' }, { player: 'blue' }, { side: 'port' }]) {
        expect(by(REFEREE, 'add', { ...ship, ...wrong })).toBe('refused combat');
        expect(by(REFEREE, 'add', { ...ship, ...wrong, arrives: 3 })).toBe('refused combat');
        expect(by(REFEREE, 'set', { ship: 'foe', ...wrong })).toBe('refused combat');
      }
      expect(battle.log.length).toBe(0);
      expect(by(REFEREE, 'add', { ...ship, player: 'guest' })).toBe('done');
      expect(by('guest', ...game.plain('new'))).toBe('done');
    });

    test('the referee gives a ship to a newcomer, or to nobody', () => {
      const { by } = begin(game);
      expect(by('port', 'set', { ship: 'a', player: 'guest' })).toBe('refused combat');
      by(REFEREE, 'set', { ship: 'a', player: 'guest' });
      by(REFEREE, 'set', { ship: 'b', player: null });
      expect(by('port', ...game.plain('a'))).toBe(refused);
      expect(by('starboard', ...game.plain('b'))).toBe(refused);
      expect(by('guest', ...game.plain('a'))).toBe('done');
    });

    test('a prize loses its player, as does a ship that is set to another side', () => {
      const { by, playerOfShip } = begin(game, { c: { player: 'port' } });
      expect(by('port', 'surrender', { ship: 'a', to: 'red' })).toBe('done');
      expect(by(REFEREE, 'set', { ship: 'b', side: 'red' })).toBe('done');
      expect(by(REFEREE, 'set', { ship: 'c', side: 'red', player: 'rival' })).toBe('done');
      expect(['a', 'b', 'c'].map(playerOfShip)).toEqual([undefined, undefined, 'rival']);
    });
  });

  describe('crews 2 and 3: orders and questions', () => {
    test("a player sees their side's view, and orders only their own ships", () => {
      const { battle, by } = begin(game, { c: {} });
      expect(by('blue', ...game.plain('foe'))).toBe(refused);
      for (const ship of ['b', 'c', 'foe']) expect(by('port', ...game.plain(ship))).toBe(refused);
      expect(by('prot', ...game.plain('a'))).toBe('invalid');
      expect(by('rival', ...game.plain('a'), { side: 'blue' })).toBe(refused);
      expect(by('port', ...game.plain('a'))).toBe('done');
      for (const ship of ['b', 'c']) expect(by('blue', ...game.plain(ship))).toBe('done');
      expect(battle.player('port').save()).toBe(battle.side('blue').save());
    });

    test("a choice and a roll that concern a friend's ship are the friend's, or the side's", () => {
      const { battle, by, answers, rules } = begin(game, {}, [], TABLE);
      by('port', 'probe', { ship: 'a', about: 'b' });
      expect(toMove(battle)).toEqual(['starboard']);
      expect(toMove(battle.side('red'))).toEqual(['blue']);
      for (const name of ['port', 'rival']) expect(answers(name, 'right')).toBe('refused combat');
      expect(answers('starboard', 'right')).toBe('needs-roll');
      expect(answers('port', 4)).toBe('refused combat');
      expect(answers('blue', 4)).toBe('done');
      expect(verify(battle.save(), { rules }).difference).toBeUndefined();
    });

    test("an order brings the answers and rolls of its sender's own ships only", () => {
      const { by } = begin(game, {}, [], TABLE);
      const [choices, rolls] = [{ way: ['right'] }, { luck: [4] }];
      const aboutFriend = ['probe', { ship: 'a', about: 'b' }];
      expect(by('port', ...aboutFriend, { choices })).toBe('refused combat');
      expect(by('port', ...aboutFriend, { rolls })).toBe('refused combat');
      expect(by('port', 'probe', { ship: 'a' }, { choices, rolls })).toBe('done');
      expect(by('blue', ...aboutFriend, { choices, rolls })).toBe('done');
    });

    test('a question of no ship is for any of them, and one of a ship with no player for none', () => {
      const { battle, by, answers } = begin(game, { c: {} }, [], TABLE);
      by('port', 'poll');
      expect(toMove(battle)).toEqual(['port', 'starboard']);
      expect(answers('starboard', 'right')).toBe('done');
      by('port', 'probe', { ship: 'a', about: 'c' });
      expect(toMove(battle)).toEqual(['blue']);
      expect(answers('port', 'right')).toBe('refused combat');
    });
  });

  describe('crews 4: ready', () => {
    test("ends one player's part, and the last one's moves the clock", () => {
      const { battle, by, ticks } = begin(game);
      by('port', 'ready');
      by('rival', 'ready');
      expect(by('port', ...game.plain('a'))).toBe('refused combat');
      expect(by('starboard', ...game.plain('b'))).toBe('done');
      expect([ticks(), waitingFor(battle), toMove(battle)]).toEqual([0, ['blue'], ['starboard']]);
      expect(by('port', 'ready', { player: 'starboard' })).toBe('refused combat');
      by(REFEREE, 'ready', { player: 'starboard' });
      expect([ticks(), by('port', ...game.plain('a'))]).toEqual([1, 'done']);
    });

    test("a side's is its players' too, and a ship with no player waits for it", () => {
      const { battle, by, ticks } = begin(game, { c: {} });
      for (const name of ['port', 'starboard', 'rival']) by(name, 'ready');
      expect([ticks(), toMove(battle)]).toEqual([0, ['blue']]);
      by('blue', 'ready');
      by('blue', 'ready');
      expect([ticks(), by('port', ...game.plain('a'))]).toEqual([1, 'refused combat']);
    });

    test.each([{ arrives: 3 }, { cloak: 'on' }])(
      'the player of a ship with %j is waited for, and is unknown to the others',
      (unseen) => {
        const { battle, by, ticks } = begin(game, { c: { ...unseen, player: 'lurker' } });
        for (const name of ['port', 'starboard', 'rival']) by(name, 'ready');
        expect([ticks(), toMove(battle)]).toEqual([0, ['lurker']]);
        expect(toMove(battle.side('red'))).toEqual(['blue']);
        by('lurker', 'ready', { impulses: 4 });
        expect(ticks()).toBe(1);
        by('rival', 'surrender', { ship: 'foe' });
        by('lurker', 'unready');
        for (const view of [battle.side('red'), battle.spectator()]) {
          expect(view.save()).not.toContain('lurker');
        }
      },
    );

    test('a player whose ship is gone is not waited for', () => {
      const { by, ticks } = begin(game);
      for (const name of ['port', 'rival']) by(name, 'ready');
      by(REFEREE, 'remove', { ship: 'b' });
      expect(ticks()).toBe(1);
    });
  });

  describe('crews 6: loans', () => {
    test("give a friend the ship's attacks alone, even once its player is ready", () => {
      const { by } = begin(game);
      expect(by('starboard', ...lend('a', 'starboard'))).toBe('refused combat');
      by('port', ...lend('a', 'starboard'));
      by('port', 'ready');
      expect(by('starboard', ...game.plain('a'))).toBe(refused);
      expect(by('starboard', ...lend('a'))).toBe('refused combat');
      expect(by('starboard', ...fire('a'))).toBe('done');
    });

    test('end with the tick, or when the lender says', () => {
      const { by } = begin(game);
      for (const end of [
        [REFEREE, game.tick],
        ['port', ...lend('a')],
      ]) {
        expect([by('port', ...lend('a', 'starboard')), by(...end)]).toEqual(['done', 'done']);
        expect(by('starboard', ...fire('a'))).toBe('refused combat');
      }
      expect(by('port', ...lend('a'))).toBe('moot combat');
    });

    test.each(['rival', 'red', 'blue', 'port', 'nobody'])('cannot be made to %s', (to) => {
      expect(begin(game).by('port', ...lend('a', to))).toBe('refused combat');
    });

    test("let the friend answer for the ship's attacks, and for nothing else of it", () => {
      const { battle, by, answers } = begin(game, {}, [], TABLE);
      by('port', ...lend('a', 'starboard'));
      by('starboard', 'probe', { ship: 'a', firing: true });
      expect(toMove(battle)).toEqual(['port', 'starboard']);
      expect([answers('starboard', 'left'), answers('port', 2)]).toEqual(['needs-roll', 'done']);
      by('starboard', 'probe', { ship: 'a' });
      expect(answers('starboard', 'left')).toBe('refused combat');
    });

    test('are secret to the side', () => {
      const [lent, own] = [begin(game), begin(game)];
      lent.by('port', ...lend('a', 'starboard'));
      lent.by('starboard', ...fire('a'));
      own.by('port', ...fire('a'));
      for (const { by } of [lent, own]) by(REFEREE, game.tick);
      expect(lent.battle.side('red').save()).toBe(own.battle.side('red').save());
      expect(lent.battle.spectator().save()).toBe(own.battle.spectator().save());
    });
  });

  describe('crews 7: unready', () => {
    test("takes back the sender's own, and a side's takes back its players'", () => {
      const { by } = begin(game);
      for (const name of ['port', 'starboard']) by(name, 'ready');
      expect([by('port', 'unready'), by('port', 'unready')]).toEqual(['done', 'moot combat']);
      expect(by('port', ...game.plain('a'))).toBe('done');
      expect(by('starboard', ...game.plain('b'))).toBe('refused combat');
      expect([by('blue', 'unready'), by('blue', 'unready')]).toEqual(['done', 'moot combat']);
      expect(by('starboard', ...game.plain('b'))).toBe('done');
    });

    test("a player cannot take back the side's", () => {
      const { by } = begin(game);
      by('blue', 'ready');
      expect(by('port', 'unready')).toBe('moot combat');
    });
  });

  test('loans and readiness are undone, forked, loaded and verified as all else is', () => {
    const { battle, by, rules } = begin(game);
    by('port', ...lend('a', 'starboard'));
    by('port', 'ready');
    for (const copy of [battle.fork(), loadBattle(battle.save(), { rules })]) {
      expect(copy.player('starboard').send(...fire('a')).status).toBe('done');
      expect(verify(copy.save(), { rules }).difference).toBeUndefined();
    }
    battle.undo();
    battle.undo();
    expect([by('starboard', ...fire('a')), by('port', ...fire('a'))]).toEqual([
      'refused combat',
      'done',
    ]);
  });

  test('a plugin keeps its own field "player" and its own order "lend"', () => {
    const Own = defineFields(VesselForm, { player: z.string() });
    const Lend = defineOrder('lend', { schema: z.object({ sum: z.number() }), units: () => [] });
    const bank = defineRule({
      id: 'bank',
      version: '1.0.0',
      requires: [combat],
      defines: [Own, Lend],
      rules: () => [handle(Lend, () => undefined)],
    });
    const { battle, by, ticks } = begin(game, { foe: { player: 'port' } }, [bank]);
    expect([by('blue', 'lend', { sum: 3 }), by('port', 'ready')]).toEqual(['done', 'invalid']);
    by('blue', 'ready');
    expect([waitingFor(battle), toMove(battle)]).toEqual([['red'], ['red']]);
    by('red', 'ready');
    expect(ticks()).toBe(1);
  });
});

describe('under span, with a at count 9, b at 7 and foe at 2', () => {
  const attacks = ['a', 'b'].map((ship) => ({ ship, weapons: ['gun'] }));
  const salvo = ['salvo', { target: 'foe', attacks }];

  test.each([['ready'], ['pass', { ship: 'a' }], ['defer', { ship: 'a', to: 7 }]])(
    "crews 5: a player's attack waits for a friend's count, until %s",
    (...order) => {
      const { battle, by } = begin(SPAN);
      expect([toMove(battle), by('starboard', ...fire('b'))]).toEqual([['port'], 'refused span']);
      by('port', ...order);
      expect(toMove(battle)).toContain('starboard');
      expect(by('rival', ...fire('foe', 'a'))).toBe('refused span');
      expect(by('starboard', ...fire('b'))).toBe('done');
    },
  );

  test('crews 3 and 5: the side waits for none of its own', () => {
    expect(begin(SPAN).by('blue', ...fire('b'))).toBe('done');
  });

  test('crews 5 and 6: a lent ship holds its count against all but an attack that it is in', () => {
    const { by } = begin(SPAN, {}, [timeOnTarget]);
    expect(by('starboard', ...salvo)).toBe('refused time-on-target');
    by('port', ...lend('a', 'starboard'));
    expect(by('starboard', ...fire('b'))).toBe('refused span');
    expect(by('starboard', ...salvo)).toBe('done');
  });

  test("crews 6: a ready player's lent ship joins a salvo, and the borrower throws for it", () => {
    const { report } = given(setup(SPAN, { foe: { armor: 4 } }, [timeOnTarget]))
      .after(...lend('a', 'starboard'), undefined, { player: 'port' })
      .after('ready', {}, undefined, { player: 'port' })
      .when(...salvo, { gunnery: [10, 10] }, { player: 'starboard' });
    // TN 16 less 6 is met exactly, so 5 and 5 land, less the armor once.
    expect(report.ships.foe.hull).toBe(54);
  });

  test('crews 7: a count that was given up stays lost', () => {
    const { by } = begin(SPAN);
    by('port', 'ready');
    by('port', 'unready');
    expect(by('starboard', ...fire('b'))).toBe('done');
    expect(by('port', ...fire('a'))).toBe('refused span');
  });

  test('it is not the move of one who has given up a count that is still to come', () => {
    const { battle, by } = begin(SPAN);
    by('starboard', 'ready');
    by('starboard', 'unready');
    expect([toMove(battle), by('starboard', ...fire('b'))]).toEqual([['port'], 'refused span']);
  });

  test('crews 5: a player who was ready in secret holds no count once their ship is seen', () => {
    const { battle, by } = begin(SPAN, { a: { cloak: 'on' } });
    by('port', ...lend('a', 'starboard'));
    by('port', 'ready');
    by('starboard', ...fire('a'));
    by('starboard', 'ready');
    expect(toMove(battle.side('red'))).toEqual(['rival']);
    expect(by('rival', ...fire('foe', 'a'))).toBe('done');
  });

  test('at any counts, whoever has the move can attack, and the Round ends', () => {
    const counts = [1, 2, 3].flatMap((a) => [1, 2, 3].map((b) => [a, b, 2]));
    for (const ratings of counts) {
      const ids = Object.keys(CREW);
      const changes = Object.fromEntries(ids.map((id, at) => [id, { initiative: ratings[at] }]));
      const { battle, by, ticks } = begin(SPAN, changes);
      const fired = ids.map(() => {
        const [player] = toMove(battle);
        const at = ids.findIndex((id) => CREW[id].player === player);
        expect(toMove(battle.player(player))).toContain(player);
        expect(by(player, ...fire(ids[at], player === 'rival' ? 'a' : 'foe'))).toBe('done');
        by(player, 'ready');
        return ratings[at];
      });
      expect([fired, ticks()]).toEqual([ratings.toSorted().reverse(), 1]);
    }
  });
});

describe('under impulse', () => {
  test("crews 1 and 6: a borrower may launch, and the drone is the lender's", () => {
    const weapons = [{ id: 'rack', type: 'drone-rack', drones: ['I'] }];
    const { by, playerOfShip } = begin(IMPULSE, { a: { weapons } }, [seekingWeapons]);
    const launch = ['launch', { ship: 'a', weapon: 'rack', target: 'foe' }];
    expect(by('starboard', ...launch)).toBe('refused seeking-weapons');
    by('port', ...lend('a', 'starboard'));
    expect(by('starboard', ...launch)).toBe('done');
    expect(playerOfShip('a-rack-1')).toBe('port');
  });

  test("crews 4 and 7: a standing ready outlasts a friend's order, until it is taken back", () => {
    const { battle, by, ticks } = begin(IMPULSE);
    for (const name of ['port', 'rival']) by(name, 'ready', { impulses: 8 });
    by('starboard', 'ready');
    by('starboard', ...fire('b'));
    expect([ticks(), toMove(battle)]).toEqual([1, ['starboard']]);
    by('port', 'unready');
    expect(toMove(battle)).toEqual(['port', 'starboard']);
  });
});
