import { readFileSync } from 'node:fs';
import { reportOf } from 'enfilade/combat';
import { createBattle } from 'enfilade/engine';
import { ShotJudged } from 'enfilade/rulesets/impulse';
import { builtInRules, readScenario } from 'enfilade/scenario';

const example = (name) => {
  const file = `examples/${name}.yaml`;
  return readScenario(readFileSync(file), { file, rules: builtInRules });
};

/** The likeliest totals, for rolls that a changed battle needs and the example does not script. */
const LIKELIEST = { gunnery: 13, chart: 7 };

/** Plays an example with its own rolls, as far as they go and are needed. */
function play({ rules, setup, orders }) {
  const battle = createBattle({ rules, ...setup, table: 'all' });
  const events = orders.flatMap(({ order, data, rolls = {} }) => {
    const left = structuredClone(rolls);
    let outcome = battle.sendRaw(order, data);
    while (outcome.status === 'needs-roll') {
      const { purpose } = outcome.roll;
      outcome = outcome.answer(left[purpose]?.shift() ?? LIKELIEST[purpose]);
    }
    expect(['done', 'moot']).toContain(outcome.status);
    return outcome.events ?? [];
  });
  return { ships: reportOf(battle.state).ships, events };
}

test('the raider disables the freighter and spares its cargo', () => {
  const { plenty } = play(example('raider')).ships;
  expect(plenty.lost).toEqual({ phaser: 1, impulse: 2, 'right-warp': 3, 'left-warp': 3 });
});

test('D202.11: the battleship takes 6 ECM for three combinations, except against a shuttle', () => {
  const { ships, events } = play(example('battleship'));
  expect(ships.anvil.selectiveEcm).toBe(6);
  const shifts = events.filter(ShotJudged.is).map(({ data }) => data.shift.total);
  expect(shifts).toEqual([...Array(10).fill(2), 0]);
});

describe('the five rules', () => {
  const whole = example('five-rules');
  const fate = (scenario) => {
    const { destroyed, immobile, lost } = play(scenario).ships.gannet;
    if (destroyed) return 'destroyed';
    return `${immobile ? 'stopped' : 'escapes'}, cargo ${lost.cargo ? 'spoilt' : 'whole'}`;
  };
  const same = (order) => order;

  /** Each rule, the nearest orders that do without it, and what becomes of Gannet then. */
  const WITHOUT = [
    [
      'autofire',
      ({ data: { burst, bump, ...data }, ...order }) => (bump ? [] : { ...order, data }),
      'escapes, cargo whole',
    ],
    ['station-arcs', same, 'destroyed'],
    ['debris', same, 'escapes, cargo whole'],
    [
      'time-on-target',
      (order) =>
        order.data.attacks?.map((attack, at) => ({
          order: 'fire',
          data: { ...attack, target: order.data.target },
          rolls: { gunnery: [order.rolls.gunnery[at]] },
        })) ?? order,
      'escapes, cargo whole',
    ],
    [
      'selective-targetting',
      ({ data: { attacks, ...data }, ...order }) => ({
        ...order,
        data: attacks ? { ...data, attacks: attacks.map(({ aim, ...attack }) => attack) } : data,
      }),
      'escapes, cargo spoilt',
    ],
  ];

  test('together stop Gannet with its cargo whole', () => {
    expect(fate(whole)).toBe('stopped, cargo whole');
  });

  test.each(WITHOUT)('without %s they do not', (id, reorder, expected) => {
    const rules = whole.rules.filter((rule) => rule.id !== id);
    expect(fate({ ...whole, rules, orders: whole.orders.flatMap(reorder) })).toBe(expected);
  });
});
