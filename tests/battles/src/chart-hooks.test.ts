import { answer, createBattle, defineRule, replace, veto } from 'enfilade/engine';
import {
  ChartInForce,
  damageChart,
  MayBreakLock,
  RowAfterExcess,
  ROWS,
  RowStruck,
} from 'enfilade/mechanics/damage-chart';
import { debris } from 'enfilade/rules/debris';
import { hardHits } from 'enfilade/rules/hard-hits';
import { selectiveTargetting } from 'enfilade/rules/selective-targetting';
import { impulse } from 'enfilade/rulesets/impulse';
import { given } from 'enfilade/testing';

const decks = Object.fromEntries(ROWS.map((row) => [row, [`deck-${row}`, 'excess-damage']]));

/** A chart of decks, where damage that passes through one goes on to the next. */
const deckByDeck = defineRule({
  id: 'deck-by-deck',
  version: '1',
  requires: [damageChart],
  rules: () => [
    answer(ChartInForce, () => decks),
    replace(RowAfterExcess, ({ row }) => ({ row: Math.min(12, row + 1), how: 'onward' })),
    veto(MayBreakLock, () => 'The damage has moved on.'),
  ],
});

const weapons = ['one', 'two'].map((id) => ({ id, type: 'disruptor' }));
const ships = [
  { id: 'owl', side: 'blue', at: '0101', weapons },
  { id: 'ark', side: 'red', at: '0105', systems: { 'deck-2': 1, 'deck-3': 9, 'excess-damage': 9 } },
];
const rows = (rules, order, chart, hit = [1]) =>
  given({ rules: [impulse, deckByDeck, ...rules], ships })
    .after('fire', { ship: 'owl', target: 'ark', weapons: ['one'], ...order })
    .when('advance', {}, { hit, chart })
    .eventsOf(RowStruck)
    .map(({ how, row }) => `${how} ${row}`);

describe('a plugin with a chart of its own sends the rest of a hit elsewhere after excess damage', () => {
  test('point by point', () => {
    expect(rows([], {}, [2, 2])).toEqual(['rolled 2', 'rolled 2', 'onward 3', 'onward 3']);
  });

  test('with hard hits', () => {
    expect(rows([hardHits], {}, [2])).toEqual(['rolled 2', 'onward 3']);
  });

  test('and an aimed hit keeps its lock', () => {
    expect(rows([hardHits, selectiveTargetting], { weapons: 'all', aim: 2 }, [], [1, 1])).toEqual([
      'aimed 2',
      'onward 3',
      'aimed 2',
      'onward 3',
    ]);
  });
});

test('loading impulse with a module that needs span fails, and says why', () => {
  expect(() => createBattle({ rules: [impulse, debris], ships })).toThrow(
    /span \(which debris requires\).* cannot be loaded together: a battle has one ruleset\. Remove /,
  );
});
