import * as z from 'zod';
import { Log, readLog } from 'enfilade/event-log';
import * as engine from '../index.ts';
import { Knock, Knocked, plugin, PotForm, pots, shelf, start, typesOf } from '../pots.fixture.ts';

const { answer, defineEvent, defineFields, defineOrder, defineQuery, defineState } = engine;
const { defineStep, handle, loadBattle, openReplay, provide, verify, when } = engine;

/** A module that rings with this sound at each knock. Any two have all their names in common. */
function ringing(id, sound, more) {
  const Rang = defineEvent('rang', {
    schema: z.object({ sound: z.literal(sound), pitch: z.any() }),
  });
  const Heard = defineState('heard', {
    initial: () => [],
    reducers: (on) => [on(Rang, (heard, data) => heard.push(`${data.sound} ${data.pitch}`))],
  });
  const Pitch = defineFields(engine.SetupForm, { pitch: z.int().default(1) });
  const Tuning = defineState('tuning', {
    initial: (setup) => ({ pitch: Pitch.of(setup).pitch }),
    reducers: () => [],
  });
  const Sound = defineQuery('sound', '');
  const Chime = defineStep('chime');
  const Ring = defineOrder('ring', { schema: z.strictObject({}) });
  const Knows = defineQuery(`${id}-knows`, '');
  const hooks = () => [
    answer(Knows, (event) => Rang.is(event)),
    answer(Sound, () => sound),
    provide(Chime, function* (_, { ask, read }) {
      yield Rang({ sound: ask(Sound).join(), pitch: read(Tuning).pitch });
    }),
    when(Knocked, () => Chime()),
    handle(Ring, () => Chime()),
  ];
  const defines = [Rang, Heard, Pitch, Tuning, Sound, Chime, Ring, Knows];
  return { rule: plugin(id, hooks, { defines, ...more }), Heard, Rang, Knows };
}

describe('a name that both a plugin and a built-in module have', () => {
  const [bell, gong] = [ringing('bell', 'ding', { since: '0.1.0' }), ringing('gong', 'bong', {})];
  const rules = [bell.rule, gong.rule];

  test("is the plugin's, and the built-in module works on", () => {
    const battle = start(rules, { pitch: 7 });
    expect(typesOf(battle.send('ring', {}))).toEqual(['rang']);
    expect(typesOf(battle.send('knock', { pot: 'jug' })).slice(1, 3)).toEqual([
      'bell/rang',
      'rang',
    ]);
    expect(battle.state.read(gong.Heard)).toEqual(['bong 7', 'bong 7']);
    expect(battle.state.read(bell.Heard)).toEqual(['ding 1']);
    expect(verify(battle.save(), { rules }).status).toBe('verified');
  });

  test('is told apart by `is` within a rule, and by `on`', () => {
    const battle = start(rules);
    const heard = [];
    battle.on(bell.Rang).subscribe(({ data }) => heard.push(data.sound));
    const rung = battle.send('knock', { pot: 'jug' }).events.slice(1, 3);
    const known = ({ Knows }) => rung.flatMap((event) => battle.state.ask(Knows, event));
    expect(known(bell)).toEqual([true, false]);
    expect(known(gong)).toEqual([false, true]);
    expect(heard).toEqual(['ding']);
  });

  test("does not pass for the built-in module's in a replay without the plugin", () => {
    const battle = start(rules);
    battle.send('ring', {});
    expect(openReplay(battle.save(), { rules: [bell.rule] }).state.read(bell.Heard)).toEqual([]);
  });

  test('cannot be taken by a fork from an event that is already logged', () => {
    const battle = start([bell.rule]);
    battle.send('ring', {});
    expect(() => battle.fork({ rules: [gong.rule] })).toThrow('command 1 has a built-in one');
    expect(battle.fork({ at: 0, rules: [gong.rule] }).send('ring', {}).events[0].by).toBe('gong');
  });

  test('stays a mistake if the built-in field is required, or the very token is listed', () => {
    const glazing = (id, more) =>
      plugin(id, () => [], { defines: [defineFields(PotForm, { glaze: z.int() })], ...more });
    const glazed = shelf().map((pot) => ({ ...pot, glaze: 1 }));
    expect(() =>
      start([glazing('a', { since: '0.1.0' }), glazing('b', {})], { pots: glazed }),
    ).toThrow('has it already');
    const lister = plugin('lister', () => [], { defines: [Knock] });
    expect(() => new engine.Rulebook([{ ...pots, since: '0.1.0' }, lister])).toThrow('both define');
  });
});

describe('an id that both a plugin and a built-in module have', () => {
  const homebrew = ringing('bell', 'bong', {}).rule;
  const builtIn = (since) => plugin('bell', () => [], { since });
  const played = (rule) => {
    const battle = start([rule]);
    battle.send('knock', { pot: 'jug' });
    return battle.save();
  };

  /** The same log as release 0.2.0 wrote it. */
  function withoutOrigins(text) {
    const log = readLog(text);
    const rules = log.header.rules.map(({ origin, ...record }) => record);
    const twin = Log.start({ ...log.header, rules });
    twin.append(log.entry(1));
    return twin.text();
  }

  test.each([
    ['an old built-in module', played(homebrew), builtIn('0.1.0')],
    ['a new one', played(homebrew), builtIn('0.10.0')],
    ['a new one, if 0.2.0 wrote it', withoutOrigins(played(homebrew)), builtIn('0.3.0')],
  ])("a plugin's log is not run by %s", (_, log, own) => {
    expect(openReplay(log, { rules: [own] }).missing.map(({ id }) => id)).toEqual(['bell']);
    expect(() => loadBattle(log, { rules: [own] })).toThrow('needs the plugin bell, version 1.0.0');
    expect(verify(log, { rules: [homebrew, own] }).status).toBe('verified');
  });

  test("a new built-in module's log is not run by the plugin", () => {
    const own = builtIn('0.3.0');
    expect(verify(played(own), { rules: [own, homebrew] }).status).toBe('verified');
    expect(() => verify(played(own), { rules: [homebrew] })).toThrow('the built-in module bell');
  });

  test("0.2.0's log shows a plugin by an event or options that the old built-in module never had", () => {
    const core = { ...pots, since: '0.1.0', version: '2.0.0', migrations: [{ from: '1.0.0' }] };
    const own = builtIn('0.1.0');
    const missing = (rule) =>
      openReplay(withoutOrigins(played(rule)), { rules: [core, own] }).missing.map(({ id }) => id);
    expect([missing(homebrew), missing(own)]).toEqual([['bell'], []]);

    const options = z.object({ size: z.int().default(1) });
    const sized = plugin('bell', () => [], { since: '0.1.0', options });
    const lacks = (rule, atHand) =>
      openReplay(withoutOrigins(played(rule)), { rules: [core, atHand] }).missing.length;
    expect([lacks(own, sized), lacks(sized, own), lacks(sized, sized)]).toEqual([1, 1, 0]);
  });
});
