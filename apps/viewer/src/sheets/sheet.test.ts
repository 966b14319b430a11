import { MapMarkers, Sheet as Rows, SheetPanels, VesselForm } from 'enfilade/combat';
import { answer, defineFields, defineRule, optional, whole } from 'enfilade/engine';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { hexBattle, spanSetup, start } from '../battles.fixture.ts';
import { markersOf, vesselsOf } from '../map/board.ts';
import { harmsIn } from '../story/harm.ts';
import { plainFields } from './plain-fields.ts';
import { Sheet } from './Sheet.tsx';

const drawn = (state, props = {}) =>
  renderToStaticMarkup(createElement(Sheet, { state, vessel: vesselsOf(state).at(-1), ...props }));
const found = (html, pattern) => [...html.matchAll(pattern)].map((match) => match[1]);

test('a choice is offered on the shield, the system or the weapon that it names, or else by itself', () => {
  const offer = { options: [6, 'lab', 'aft', 'jettison'], onPick: () => {} };
  expect(found(drawn(hexBattle().state, { offer }), /Choose ([\w ]+)/g)).toEqual([
    'jettison',
    'shield 6',
    'lab',
    'aft',
  ]);
});

test('what one volley crossed off is marked, on its own ship alone', () => {
  const battle = hexBattle();
  const { state } = battle;
  const crossed = harmsIn(battle, battle.entry(2).events);
  const html = drawn(state, { crossed });
  expect(found(html, /class="crossed">([^<]+)/g)).toEqual(['−6', '−1', '−1']);
  expect(found(html, /(box lost fresh)/g)).toHaveLength(2);
  expect(drawn(state, { crossed, vessel: vesselsOf(state)[0] })).not.toContain('crossed');
});

test("a plugin's row, panel and marker are shown, and its text stays text", () => {
  const marker = { label: 'buoy', at: [1, 2] as const };
  const stores = defineRule({
    id: 'stores',
    version: '1.0.0',
    about: 'Ships carry stores.',
    rules: () => [
      answer(Rows, () => [{ label: '<i>fuel</i>', left: 2, of: 3 }]),
      answer(SheetPanels, () => [{ title: 'Hold', lines: [{ label: 'ore', value: 4, max: 9 }] }]),
      answer(MapMarkers, () => [marker]),
    ],
  });
  const { state } = start(spanSetup, stores);
  const text = drawn(state).replace(/<[^>]+>/g, '');
  expect(text).toContain('&lt;i&gt;fuel&lt;/i&gt;2 of 3 left');
  expect(text).toContain('Holdore4/9');
  expect(markersOf(state)).toEqual([marker]);
});

test('the field of a plugin that says nothing of itself is listed as it is written', () => {
  const defines = [defineFields(VesselForm, { marines: optional(whole(0, 9)) })];
  const ships = spanSetup.ships.with(2, { ...spanSetup.ships[2], ...{ marines: 4 } });
  const battle = start(
    { ...spanSetup, ships },
    defineRule({ id: 'boarding', version: '1.0.0', defines, rules: () => [] }),
  );
  expect(vesselsOf(battle.state).map((vessel) => plainFields(battle.rulebook, vessel))).toEqual([
    [],
    [],
    [{ title: 'boarding', lines: [{ label: 'marines', value: '4' }] }],
  ]);
});
