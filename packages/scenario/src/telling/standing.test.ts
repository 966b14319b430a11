import { Clock, Facts, Sheet, TrueRange, Vessels } from 'enfilade/combat';
import { answer, defineRule, openReplay } from 'enfilade/engine';
import { span } from 'enfilade/rulesets/span';
import { shot, skirmish } from './skirmish.fixture.ts';
import { reportAt, sidesOf, standingOf } from './standing.ts';

const plating = defineRule({
  id: 'plating',
  version: '1.0.0',
  requires: [span],
  rules: () => [
    answer(Facts, ({ side }) => (side === 'red' ? [{ label: 'Flag', text: 'black' }] : undefined)),
    answer(Sheet, ({ side, hull }) =>
      side === 'blue' ? [{ label: 'plates', left: hull, of: 30 }] : undefined,
    ),
  ],
});

test('the table has a column for any fact that some ship has, and says what ails each', () => {
  const battle = skirmish(plating);
  expect(standingOf(battle.state).table.columns).not.toContain('State');
  battle.send('set', { ship: 'wren', immobile: true, comms: false });
  battle.send('damage', { ship: 'skua', amount: 30 });
  const { columns, rows } = standingOf(battle.state).table;
  const column = (label) => rows.map(({ cells }) => cells[columns.indexOf(label)]);
  expect(column('Hull')).toEqual(['30', '30', '0']);
  expect(column('Flag')).toEqual(['', '', 'black']);
  expect(column('State')).toEqual(['immobile, no comms', '', 'destroyed']);
});

test('only ships with boxes have a sheet, and it knows whether any are lost', () => {
  const battle = skirmish(plating);
  battle.send('damage', { ship: 'tern', amount: 4 });
  expect(standingOf(battle.state).sheets).toEqual([
    { ship: 'wren', rows: [{ label: 'plates', left: 30, of: 30 }], damaged: false },
    { ship: 'tern', rows: [{ label: 'plates', left: 26, of: 30 }], damaged: true },
  ]);
});

test('the clock, and who may still act', () => {
  const battle = skirmish();
  battle.send('fire', shot('wren'), { rolls: { gunnery: [24] } });
  battle.send('helm', { ship: 'wren', move: 1 });
  const { clock, mayAct } = standingOf(battle.state);
  expect(clock.label).toBe('Round 1, count 9');
  expect(mayAct.map(({ ship }) => ship)).toEqual(['tern', 'skua']);
});

test('a rule may overrule the range, but the clock stays with the ruleset', () => {
  const warp = defineRule({
    id: 'warp',
    version: '1.0.0',
    requires: [span],
    rules: () => [
      answer(Clock, () => ({ turn: 9, heading: 'Later', label: 'Later' })),
      answer(TrueRange, () => ({ amount: 1, text: '1 fold' })),
    ],
  });
  const { state } = skirmish(warp);
  const [firer, , target] = state.read(Vessels);
  expect(standingOf(state).clock.label).toBe('Round 1');
  expect(state.ask(Clock).map(({ turn }) => turn)).toEqual([1, 9]);
  expect(state.get(TrueRange, { firer, target }).text).toBe('1 fold');
});

test('a log whose ruleset is absent stands with no ships', () => {
  const { state } = openReplay(skirmish().save(), { rules: [] });
  expect(standingOf(state).table.rows).toEqual([]);
  expect(reportAt(state)).toEqual({ ships: {} });
  expect(sidesOf(state)).toEqual([]);
});
