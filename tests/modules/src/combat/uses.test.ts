import { combat, defineUses, shipName, Tick, TurnEnded, VesselHidden } from 'enfilade/combat';
import {
  createBattle,
  defineEvent,
  defineOrder,
  defineRule,
  handle,
  replace,
  secret,
} from 'enfilade/engine';
import { impulse } from 'enfilade/rulesets/impulse';
import { span } from 'enfilade/rulesets/span';
import { given } from 'enfilade/testing';
import * as z from 'zod';

const schema = z.object({ ship: shipName, key: z.string().optional(), times: z.int().optional() });
const Flare = defineOrder('flare', { schema, units: ({ ship }) => [ship] });
const Lit = defineEvent('lit', { schema: z.object({}) });

const rule = (defines, ...hooks) =>
  defineRule({
    id: 'flares',
    version: '1.0.0',
    requires: [combat],
    defines: [Flare, Lit, ...defines],
    rules: () => hooks,
  });
function flares(limits, more = () => undefined) {
  const Flares = defineUses('flare', { ...limits, act: 'fire a flare' });
  return rule(
    Flares.tokens,
    handle(Flare, (use, context) => [Flares.spend(context, use), more(use, context)]),
  );
}

const fleet = (each) =>
  ['kite', 'ox'].map((id, at) => ({ id, side: ['blue', 'red'][at], ...each }));
const hexes = (rule, start = given) =>
  start({ rules: [impulse, rule], ships: fleet({ at: '1010', facing: 'A' }) });
const rounds = (rule, start = given) =>
  start({ rules: [span, rule], ships: fleet({ at: [0, 0], hull: 9, initiative: 5, gunnery: 10 }) });
const kite = { ship: 'kite' };
const usesLogged = (battle, use = kite) => battle.when('flare', use).events.map(({ type }) => type);

describe('counted uses', () => {
  test('once a turn is for each ship and each key, and comes again with the turn', () => {
    const used = rounds(flares({ inTurn: 1 })).after('flare', kite);
    used
      .when('flare', kite)
      .thenRefused('flares', 'kite can fire a flare only once in a turn, and has no use left.');
    expect(usesLogged(used, { ship: 'ox' })).toEqual(['flare']);
    expect(usesLogged(used, { ...kite, key: 'aft' })).toEqual(['flare']);
    expect(usesLogged(used.after('end-round'))).toEqual(['flare']);
  });

  test('several uses at once count toward the turn and the battle', () => {
    const used = rounds(flares({ inTurn: 3, inBattle: 4 })).after('flare', { ...kite, times: 2 });
    used
      .when('flare', { ...kite, times: 2 })
      .thenRefused('flares', 'kite can fire a flare only 3 times in a turn, and has 1 use left.');
    used
      .after('end-round')
      .when('flare', { ...kite, times: 3 })
      .thenRefused(
        'flares',
        'kite can fire a flare only 4 times in a battle, and has 2 uses left.',
      );
  });

  test('a wait of 8 runs from impulse 29 to impulse 5', () => {
    const used = hexes(flares({ apart: 8 }))
      .after('advance', { impulses: 28 })
      .after('flare', kite);
    used
      .after('advance', { impulses: 7 })
      .when('flare', kite)
      .thenRefused('flares', 'kite must wait 1 more tick of the clock to fire a flare again.');
    expect(usesLogged(used.after('advance', { impulses: 8 }))).toEqual(['flare']);
  });

  test('a fork keeps a use, and an undo gives it back', () => {
    const battle = hexes(flares({ inTurn: 1 }), createBattle);
    battle.send('flare', kite);
    expect(battle.fork().send('flare', kite).status).toBe('refused');
    battle.undo();
    expect(battle.send('flare', kite).status).toBe('done');
  });

  test.each([
    ['an order kept secret', (_, context) => context.keepSecret('blue')],
    ['an order with a secret event', () => secret('blue', Lit({}))],
  ])('the use of %s is secret', (_, hide) => {
    const battle = hexes(flares({ inTurn: 1 }, hide), createBattle);
    battle.send('flare', kite, { side: 'blue' });
    const seen = (side) => battle.side(side).log.text().includes('"type":"flare"');
    expect([seen('blue'), seen('red')]).toEqual([true, false]);
  });
});

describe('an event out of place', () => {
  const stray = (event) =>
    rule(
      [],
      handle(Flare, () => event),
    );
  const turnEnded = TurnEnded({ turn: 1, called: 'Turn' });

  test.each([
    ['turn-ended', 'impulse', hexes, turnEnded],
    ['turn-ended', 'span', rounds, turnEnded],
    ['vessel-hidden', 'combat', hexes, VesselHidden(kite)],
  ])('a stray %s is a fault, says %s', (type, owner, game, event) => {
    expect(game(stray(event), createBattle).send('flare', kite)).toMatchObject({
      status: 'fault',
      rule: 'flares',
      message: `flares emitted "${type}" out of place, says ${owner}: it is for that module alone to emit.`,
    });
  });

  test("a rule that replaces a module's step may emit that module's events in it", () => {
    const ticks = rule(
      [],
      handle(Flare, () => undefined),
      replace(Tick, () => turnEnded),
    );
    rounds(ticks).when('end-round').thenEvents(turnEnded);
  });
});
