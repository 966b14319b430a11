import { map } from 'rxjs';
import {
  defineStep,
  exportLog,
  loadBattle,
  openReplay,
  provide,
  react,
  secret,
  verify,
} from '../index.ts';
import {
  Broke,
  Chipped,
  forAnyMoves,
  lives,
  make,
  Plans,
  played,
  plugin,
  pots,
  shards,
  start,
  typesOf,
} from '../pots.fixture.ts';

const plot = (pot, plan) => ['plot', { pot, plan }];
const knock = ['knock', { pot: 'jug' }];
const viewOf = (moves) => exportLog(played(moves).save(), 'blue').text();

describe("a side's view", () => {
  test("holds no seed, and is the same whatever another side has sealed, or if it hasn't", () => {
    const view = viewOf([knock, plot('jug', 'hold'), knock]);
    expect(view).not.toContain('clay');
    expect(viewOf([knock, plot('urn', 'charge'), plot('jug', 'hold'), knock])).toBe(view);
    expect(
      viewOf([plot('urn', 'flee'), ['undo'], ['redo'], knock, plot('jug', 'hold'), knock]),
    ).toBe(view);
  });

  test('hides the seed that a fork brings', () => {
    expect(start().fork({ seed: 'slip' }).side('blue').save()).not.toContain('slip');
  });

  test('shows a sealed order once it is revealed, but never one that was taken back', () => {
    const view = viewOf([plot('urn', 'flee'), ['undo'], plot('urn', 'charge'), ['reveal']]);
    expect([view.includes('charge'), view.includes('flee')]).toEqual([true, false]);
  });

  test('live, it is the same log as an export, and agrees with the battle on all that is open', () => {
    forAnyMoves((moves) => {
      const battle = start([shards]);
      const blue = battle.side('blue');
      for (const move of moves) {
        make(battle, move);
        expect(lives(blue)).toEqual(lives(battle));
        expect(battle.state.read(Plans)).toEqual(expect.arrayContaining(blue.state.read(Plans)));
      }
      expect(blue.save()).toBe(exportLog(battle.save(), 'blue').text());
      expect(openReplay(blue.save(), { rules: [shards] }).state.slices).toEqual(blue.state.slices);
    });
  });

  test("its streams say nothing of another side's sealed order", () => {
    const battle = start();
    const blue = battle.side('blue');
    const heard = [];
    blue.events$.subscribe(({ n, type }) => heard.push(`${n} ${type}`));
    blue.state$.subscribe(({ position }) => heard.push(`state ${position}`));
    battle.side('red').send(...plot('urn', 'charge'));
    expect(blue.send(...plot('jug', 'hold')).command.n).toBe(1);
    expect(heard).toEqual(['state 0', '1 plotted', 'state 1']);
    expect(blue.state.read(Plans)).toEqual(['hold']);
  });

  test('a preview is of the battle as it stands, even for a subscriber who hears of it first', () => {
    const Look = defineStep('look');
    const eye = plugin('eye', () => [provide(Look, (_, { read }) => read(Plans).length)], {
      defines: [Look],
    });
    const battle = start([eye]);
    const seen = [];
    battle.entries$.subscribe(() => seen.push(blue.preview(Look()).result));
    const blue = battle.side('blue');
    battle.send(...plot('jug', 'hold'));
    expect(seen).toEqual([1]);
  });

  test('a secret event and its roll are shown to one side only', () => {
    const spy = plugin('spy', () => [
      react(Chipped, (chipped$, { dice }) =>
        chipped$.pipe(map(() => secret('red', Broke({ pot: `${dice.roll('1d6', 'spy')}` })))),
      ),
    ]);
    const battle = start([spy]);
    const { command } = battle.side('blue').send(...knock);
    expect([typesOf(command), command.rolls.length]).toEqual([['knocked', 'struck', 'chipped'], 1]);
    expect(typesOf(battle.side('red').entry(1)).at(-1)).toBe('broke');
  });

  test.each([verify, loadBattle])('%p refuses it', (open) => {
    expect(() => open(viewOf([knock]), { rules: [shards] })).toThrow(
      'This is the view of side blue',
    );
  });
});

describe('sending for one side', () => {
  test.each([
    [['knock', { pot: 'urn' }], 'urn is not a unit of side blue, which may order only its own.'],
    [
      ['strike', { pot: 'jug', amount: 1 }],
      'Only the referee may send "strike". Choose from knock, plot.',
    ],
  ])('%j is refused', (order, message) => {
    const battle = start();
    expect(battle.side('blue').send(...order)).toEqual({
      status: 'refused',
      rule: 'pots',
      message,
    });
    expect(battle.log.length).toBe(0);
  });

  test('the log records the side, and verifies', () => {
    const battle = start([], { table: 'all' });
    expect(
      battle
        .side('blue')
        .send(...knock)
        .answer(4).command.side,
    ).toBe('blue');
    expect(verify(battle.save(), { rules: [pots] }).status).toBe('verified');
  });
});
