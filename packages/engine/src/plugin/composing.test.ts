import { map, scan } from 'rxjs';
import * as z from 'zod';
import {
  answer,
  byId,
  combine,
  countAs,
  defineFields,
  defineQuery,
  defineState,
  defineTopic,
  loadBattle,
  openReplay,
  react,
  replace,
  when,
} from '../index.ts';
import {
  Broke,
  Chipped,
  Knocked,
  lives,
  plugin,
  PotForm,
  Pots,
  shelf,
  start,
  Struck,
  Swing,
  typesOf,
} from '../pots.fixture.ts';

const knock = (battle, total = 3) =>
  battle.send('knock', { pot: 'jug' }, { rolls: { knock: [total] } });

test('replacers chain in load order, each with the next as its original', () => {
  const wrap = (id, change) =>
    plugin(id, () => [
      replace(Swing, function* (pot, _, original) {
        return change(yield* original(pot));
      }),
    ]);
  const battle = start([wrap('b-adds', (n) => n + 1), wrap('a-doubles', (n) => n * 2)]);
  knock(battle);
  expect(lives(battle)).toEqual([92, 100]);
});

test.each([
  ['first', [2, 5], 2],
  ['last', [2, 5], 5],
  ['sum', [2, 5], 7],
  ['any', [false, true], true],
  ['list', [[1], [2, 3]], [1, 2, 3]],
  ['merge', [{ a: 1, b: 1 }, { b: 2 }], { a: 1, b: 2 }],
])('a query combined by %s makes of %j the result %j', (how, answers, result) => {
  const Asked = defineQuery('asked').combinedBy(combine[how]);
  const rules = answers.map((each, at) =>
    plugin(`rule-${at}`, () => [answer(Asked, () => each)], { defines: at ? [] : [Asked] }),
  );
  const { state } = start(rules.toReversed());
  expect([state.get(Asked), state.ask(Asked)]).toEqual([result, answers]);
});

describe('a plain reaction', () => {
  test('is caused by its event, and reads the state that earlier replies have left', () => {
    const seen = [];
    const echo = plugin('echo', () => [
      when(Struck, ({ pot }, { read }, { n }) => {
        seen.push([n, byId(read(Pots), pot).life]);
        return Broke({ pot });
      }),
    ]);
    const { events } = knock(start([echo]));
    expect(seen).toEqual([[2, 97]]);
    expect(events.at(-1)).toMatchObject({ type: 'broke', by: 'echo', causes: [2] });
  });

  test('that throws is named', () => {
    const clumsy = plugin('clumsy', () => [when(Chipped, () => JSON.parse('{'))]);
    expect(knock(start([clumsy]))).toMatchObject({ status: 'fault', rule: 'clumsy' });
  });
});

describe('a topic', () => {
  const Noise = defineTopic('noise');
  const hearing = plugin('hearing', () => [], { defines: [Noise] });
  const loud = plugin('loud', () => [], {
    requires: [hearing],
    defines: [
      countAs(Knocked, Noise, ({ force }) =>
        force.total > 1 ? { level: force.total } : undefined,
      ),
      countAs(Chipped, Noise, () => [{ level: 10 }, { level: 20 }]),
    ],
  });
  const Din = defineState('din', {
    initial: () => ({ level: 0 }),
    reducers: (on) => [on(Noise, (din, { level }) => (din.level += level))],
  });

  test('reaches plain reactions, streams, reducers and hosts, and adds no event', () => {
    const [plain, streamed, hosted] = [[], [], []];
    const ear = plugin(
      'ear',
      () => [
        when(Noise, ({ level }) => void plain.push(level)),
        react(Noise, (noise$) =>
          noise$.pipe(
            scan((sum, { level }) => sum + level, 0),
            map((sum) => void streamed.push(sum)),
          ),
        ),
      ],
      { defines: [Din] },
    );
    const battle = start([loud, ear]);
    battle.on(Noise).subscribe(({ n, data }) => hosted.push([n, data.level]));

    expect(typesOf(knock(battle))).toEqual(['knocked', 'struck', 'chipped']);
    expect([plain, streamed]).toEqual([
      [3, 10, 20],
      [3, 13, 33],
    ]);
    expect(hosted).toEqual([
      [1, 3],
      [3, 10],
      [3, 20],
    ]);
    expect(openReplay(battle.save(), { rules: [loud, ear] }).state.read(Din)).toEqual({
      level: 33,
    });
  });

  test.each([
    ['a reaction', plugin('ear', () => [when(Noise, () => undefined)])],
    ['a reducer', plugin('ear', () => [], { defines: [Din] })],
  ])('that no event counts as fails at load, if %s waits for it', (_, ear) => {
    expect(() => start([hearing, ear])).toThrow(
      'ear hooks the topic "noise", which can never happen',
    );
  });
});

test("a module's opening events are folded at setup, and not logged", () => {
  const opening = () => [Chipped({ pot: 'urn', amount: 7 })];
  const battle = start([plugin('worn', () => [], { opening })]);
  expect([lives(battle), battle.log.length, battle.lastEvent()]).toEqual([[100, 93], 0, 0]);
});

describe('a new version of a plugin, whose field in the setup has another name,', () => {
  const glaze = (version, field, migrations) => {
    const Glaze = defineFields(PotForm, { [field]: z.int().default(0) });
    return plugin('glaze', () => [], { version, migrations, defines: [Glaze] });
  };
  const log = start([glaze('1', 'coats')], { pots: [{ ...shelf()[0], coats: 3 }] }).save();

  test('converts it', () => {
    const setup = ({ pots }) => ({
      pots: pots.map(({ coats, ...pot }) => ({ ...pot, layers: coats })),
    });
    const battle = loadBattle(log, { rules: [glaze('2', 'layers', [{ from: '1', setup }])] });
    expect(battle.state.read(Pots)).toEqual([{ ...shelf()[0], layers: 3 }]);
  });

  test('is told to, if it does not', () => {
    expect(() => loadBattle(log, { rules: [glaze('2', 'layers', [{ from: '1' }])] })).toThrow(
      /Give the migration of glaze a "setup".*\npots\[0\]\.coats: There is no field "coats"/,
    );
  });
});
