import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { reportOf, strengthOf, vesselOf } from 'enfilade/combat';
import { createBattle, verify } from 'enfilade/engine';
import { RowStruck } from 'enfilade/mechanics/damage-chart';
import { hardHits } from 'enfilade/rules/hard-hits';
import { houseRules } from 'enfilade/rules/house-rules';
import { selectiveTargetting } from 'enfilade/rules/selective-targetting';
import { victory } from 'enfilade/rules/victory';
import { builtInRules, readScenario } from 'enfilade/scenario';
import { given } from 'enfilade/testing';
import { ablativeArmor } from '../homebrew/ablative-armor.ts';
import { picket } from './picket.ts';

const weapons = ['a', 'b'].map((id) => ({ id, type: 'cannon', range: 4, damage: 5 }));
const battle = (rules = [], mark = {}) =>
  given({
    rules: [picket, ...rules],
    ships: [
      { id: 'gull', side: 'blue', at: [3, 3], hull: 9, weapons },
      { id: 'mark', side: 'red', at: [6, 5], hull: 20, screen: 3, ...mark },
    ],
  });
const fire = (weapons, more = {}) => ({ ship: 'gull', target: 'mark', weapons, ...more });
const sail = (to) => ({ ship: 'gull', to });

test('1 and 2: a ship sails up to its speed, diagonals too, once a turn', () => {
  expect(battle().when('sail', sail([5, 5])).report.ships.gull.at).toEqual([5, 5]);
  battle()
    .when('sail', sail([6, 3]))
    .thenRefused('picket', 'gull sails at most 2 squares (picket 2).');
  battle()
    .after('sail', sail([4, 3]))
    .when('sail', sail([5, 3]))
    .thenRefused('picket', 'gull sails once a turn (picket 2). Wait for end-turn.');
});

test('3 and 4: a gun hits on 10 less the range, and the screen takes what it can', () => {
  battle()
    .when('fire', fire('all'), { gun: [7, 8] })
    .thenTells(
      "gull's a needs 7 (base 10, −3 range), and rolls 7: a hit.",
      "mark's screen takes 3.",
      'mark loses 2 hull, leaving 18.',
      "gull's b needs 7 (base 10, −3 range), and rolls 8: a miss.",
    );
});

test('3: a gun fires once a turn, and within its range', () => {
  battle()
    .after('fire', fire(['a']), { gun: [12] })
    .when('fire', fire(['a']))
    .thenRefused('picket', "gull's a fires once a turn (picket 3). Wait for end-turn.");
  battle([], { at: [8, 3] })
    .when('fire', fire(['a']))
    .thenRefused('picket', "mark is at range 5, and gull's a reaches 4 (picket 3).");
});

test('5: when the turn ends, guns reload and screens come back', () => {
  const { battle: played } = battle()
    .after('fire', fire('all'), { gun: [2, 2] })
    .after('end-turn')
    .when('fire', fire(['a']), { gun: [2] });
  const left = 20 - 2 - 5 - 2;
  expect(strengthOf(played.state, vesselOf(played.state, 'mark'))).toEqual({ left, of: 23 });
});

describe('it hosts, unchanged,', () => {
  const charted = { systems: { cargo: 9, 'forward-hull': 9 } };
  const rowsOf = (then) => then.eventsOf(RowStruck).map(({ row, how }) => `${how} ${row}`);

  test('hard-hits', () => {
    const then = battle([hardHits], charted).when('fire', fire(['a']), { gun: [7], chart: [7] });
    expect(rowsOf(then)).toEqual(['rolled 7']);
  });

  test('selective-targetting, whose ECM is a shift, and the chart point by point', () => {
    const rolls = { gun: [7, 6], chart: [7] };
    const then = battle([selectiveTargetting], charted).when(
      'fire',
      fire('all', { aim: 6 }),
      rolls,
    );
    expect(rowsOf(then)).toEqual(['aimed 6', 'rolled 7']);
  });

  test('house-rules, on a miss, a loss and a point of its own', () => {
    const rules = [
      { name: 'glare', when: { range: 3 }, modify: { mark: -1 } },
      { name: 'misfire', on: 'miss', damage: { firer: 1 } },
      { name: 'arcing', on: 'loss', when: { kind: 'shield' }, damage: { ship: 4 } },
    ];
    const then = battle([houseRules.with({ rules })]).when('fire', fire('all'), { gun: [7, 6] });
    expect([then.report.ships.gull.hull, then.report.ships.mark.hull]).toEqual([8, 20 - 4 - 2]);
  });

  test('ablative armor', () => {
    const then = battle([ablativeArmor], { ablative: 4 }).when('fire', fire(['a']), { gun: [7] });
    expect(then.report.ships.mark).toMatchObject({ hull: 20, screen: 2 });
  });
});

test('the blockade ends with the runner stopped, and its log verifies', () => {
  const file = join(__dirname, 'blockade.yaml');
  const atHand = [...builtInRules, picket];
  const { dice, setup, orders, rules } = readScenario(readFileSync(file), { file, rules: atHand });
  const played = createBattle({ ...setup, ...dice, rules });
  for (const { order, data, rolls } of orders) played.sendRaw(order, data, { rolls });
  const { sentry, runner } = reportOf(played.state).ships;
  expect([sentry.hull, runner.hull, runner.speed]).toEqual([14 - 2 - 1, 16 - 3, 0]);
  expect(verify(played.save(), { rules }).status).toBe('verified');
});

test('its tick is all that ready and victory need', () => {
  const { report } = battle([victory.with({ turns: 1, goals: { red: [{ survive: 'mark' }] } })])
    .after('ready', { side: 'blue' })
    .when('ready', { side: 'red' });
  expect(report.outcome).toEqual({ winner: 'red', reason: 'mark has survived.' });
});
