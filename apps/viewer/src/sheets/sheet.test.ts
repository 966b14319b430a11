import { MapMarkers, Sheet as Rows, SheetOptions, SheetPanels, VesselForm } from 'enfilade/combat';
import { answer, defineFields, defineRule, optional, whole } from 'enfilade/engine';
import { createElement } from 'preact/compat';
import { renderToStaticMarkup } from 'preact-render-to-string';
import { give, hexBattle, hexSetup, shot, spanSetup, start } from '../battles.fixture.ts';
import { markersOf, vesselsOf } from '../map/board.ts';
import { lossesIn } from '../story/losses.ts';
import { plainFields } from './plain-fields.ts';
import { Sheet } from './Sheet.tsx';

const drawn = (state, props = {}) =>
  renderToStaticMarkup(createElement(Sheet, { state, vessel: vesselsOf(state).at(-1), ...props }));
const found = (html, pattern) => [...html.matchAll(pattern)].map((match) => match[1]);

describe('a choice is offered on the parts that its options stand for, whatever their names', () => {
  const [oriole, raven] = hexSetup.ships;
  const phasers = (...ids) => ids.map((id) => ({ id, type: 'phaser-1', arcs: ['FA'] }));
  const asking = (...ships) => start({ ...hexSetup, ships, ask: ['box', 'shield'] });

  /** For each ship, where its sheet says Choose: on a row or a weapon, and its name. */
  function offered(battle) {
    const { state, asks } = battle.waiting();
    return vesselsOf(state).map((vessel) => {
      const offer = { options: state.get(SheetOptions, { choice: asks.choice, vessel }) };
      return drawn(state, { vessel, offer })
        .split('<li class="')
        .flatMap((line) =>
          found(line, /"Choose ([^"]+)/g).map(
            (name) => `${line.startsWith('item') ? 'weapon' : 'row'} ${name}`,
          ),
        );
    });
  }
  function struck(row, more) {
    const battle = asking(oriole, { ...raven, ...more });
    battle.sendRaw('damage', { ship: 'raven', amount: 7, shield: 1 }, { rolls: { chart: [row] } });
    return offered(battle);
  }

  test('phasers that are named like shields and systems', () => {
    expect(struck(4, { weapons: phasers('1', '6', 'lab') })).toEqual([
      [],
      ['weapon 1', 'weapon 6', 'weapon lab'],
    ]);
  });

  test('engines, beside torpedoes of their names', () => {
    const systems = { 'left-warp': 2, 'right-warp': 2 };
    const weapons = Object.keys(systems).map((id) => ({ id, type: 'photon', arcs: ['FA'] }));
    expect(struck(7, { systems, weapons })).toEqual([[], ['row left-warp', 'row right-warp']]);
  });

  test("shields, and only those of the ship that is struck, though it is its side's second", () => {
    const consort = { ...raven, id: 'rook', at: '0101' };
    const target = { ...raven, at: '0709', weapons: phasers('1', '2', '3', '4', '5', '6') };
    const battle = asking({ ...oriole, facing: 'B' }, consort, target);
    give(battle, 'fire', shot('oriole', 'raven', 'torp'));
    battle.sendRaw('advance', {});
    expect(offered(battle)).toEqual([[], [], ['row shield 2', 'row shield 3']]);
  });
});

test('what one volley crossed off is marked, on its own ship alone', () => {
  const battle = hexBattle();
  const { state } = battle;
  const crossed = lossesIn(battle, battle.entry(2).events);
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
  const text = drawn(state).replace(/<("[^"]*"|[^">])+>/g, '');
  expect(text).toContain('&lt;i>fuel&lt;/i>2 of 3 left');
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
