import { reportOf } from 'enfilade/combat';
import { ShotJudged } from 'enfilade/rulesets/impulse';
import { flying, pass, speed, turn } from './movement.fixture.ts';
import { movement } from './index.ts';

const weapons = [{ id: 'beam', type: 'phaser-1' }];
const fire = ['fire', { ship: 'asp', target: 'boa', weapons: ['beam'] }];

/** Asp is on the line between boa's shields 1 and 6, of which 1 is the stronger. */
const astride = (asp, boa = {}) =>
  flying({ at: '1915', facing: 'D', speed: 0, weapons, ...asp }, [movement], {
    ...{ at: '2016', shields: [30, 20, 20, 20, 20, 20], ...boa },
  });
const struck = (battle) =>
  battle
    .after(...fire)
    .when('advance', {}, { hit: [2] })
    .eventsOf(ShotJudged)[0].shield;

describe('movement 9: D3.41', () => {
  test.each([
    ['A', 1],
    ['B', 1],
    ['C', 1],
    ['D', 6],
    ['E', 6],
    ['F', 6],
  ])('a firer that faces %s steps toward shield %i', (facing, shield) => {
    const other = { shields: [20, 20, 20, 20, 20, 20].with(6 - shield, 30) };
    expect(struck(astride({ facing, speed: 6 }, other))).toBe(shield);
  });

  test('a target that steps first is read from the hex ahead of it', () => {
    expect(struck(astride({ facing: 'B', speed: 4 }, { speed: 6 }))).toBe(6);
  });

  test('the slower counts if both step then', () => {
    // Both step on impulse 4. Boa's step leads to 6, and asp's to 1.
    const shields = [20, 20, 20, 20, 20, 30];
    expect(struck(astride({ facing: 'B', speed: 8 }, { speed: 9, shields }))).toBe(1);
    expect(struck(astride({ facing: 'B', speed: 9 }, { speed: 8 }))).toBe(6);
  });

  test('the count runs on into the next turn', () => {
    const late = astride({ facing: 'B', speed: 1 }, { speed: 2 })
      .after(...pass(31))
      .after('move', { ship: 'asp', to: '1915' })
      .after('move', { ship: 'boa', to: '2016' });
    expect(struck(late)).toBe(6);
  });

  test('a speed that is fixed as impulse 1 ends counts, and steering does not', () => {
    const steered = astride({})
      .after(...speed(6))
      .after(...turn('left'));
    expect(struck(steered)).toBe(6);
  });

  test("the map's edge does not count", () => {
    expect(struck(astride({ at: '0115', facing: 'E', speed: 6 }, { at: '0216' }))).toBe(6);
  });

  test.each([
    ['neither moves', {}, {}],
    ['their speeds are equal', { speed: 6 }, { speed: 6 }],
    ['they share a hex', { at: '2016', speed: 6 }, {}],
  ])('the stronger is the default if %s', (_, asp, boa) => {
    expect(struck(astride(asp, boa))).toBe(1);
  });

  test('the owner may still choose the other, and is told why it is not the default', () => {
    const { battle } = astride({ speed: 6 }).when(...fire);
    const { choice } = battle.sendRaw('advance', {}, { rolls: { hit: [2] }, ask: ['shield'] });
    expect(choice).toMatchObject({
      default: 6,
      label: expect.stringContaining("asp's next step leads to 6, by D3.41"),
    });
    battle.answer(1);
    expect(reportOf(battle.state).ships.boa.shields).toEqual([24, 20, 20, 20, 20, 20]);
  });
});
