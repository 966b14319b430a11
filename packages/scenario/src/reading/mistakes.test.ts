import { createBattle, defineRule } from 'enfilade/engine';
import { span } from 'enfilade/rulesets/span';
import { isScenarioError, ScenarioError, showMistake } from './index.ts';
import { atHand, CLEAN, GUN, mistakesIn, mistakesOf, pair, read } from './reading.fixture.ts';

test("all of a file's mistakes are reported in one go, by line", () => {
  const text = CLEAN.replace('title', 'titel')
    .replace('station-arcs', 'station-arks')
    .replace('drop-penalty', 'forgive')
    .replace('gunnery: 18', 'gunery: 18')
    .replace('hull: 50', 'hull: -50')
    .replace('target: keep,', 'target: Keep,')
    .replace('end-round', 'end-rond');
  expect(mistakesIn(text)).toEqual([
    'battle.yaml:1:1: There is no field "titel" here. Did you mean "title"?',
    expect.stringMatching(
      /^battle.yaml:5:34: onFailure: This cannot be "forgive". Choose from .*drop-penalty/,
    ),
    'battle.yaml:6:5: There is no rule "station-arks". Did you mean "station-arcs"?',
    'battle.yaml:12:5: There is no field "gunery" here. Did you mean "gunnery"?',
    'battle.yaml:13:11: hull: This is -50, and must be at least 0.',
    'battle.yaml:24:33: There is no ship "Keep". Did you mean "keep"?',
    'battle.yaml:26:5: There is no order "end-rond". Did you mean "end-round"?',
  ]);
});

test("a house rule's misspelt moment is one mistake", () => {
  const rule = '{ name: sparks, on: mis, damage: { firer: 2 } }';
  expect(mistakesIn(pair(`span, { house-rules: { rules: [${rule}] } }`))).toEqual([
    'battle.yaml:1:60: on: This cannot be "mis". Did you mean "miss"?',
  ]);
});

test.each([
  ['hull: 50', 'hull: 1,5', 13, 'hull: "1,5" can be read in more than one way.'],
  ['hull: 50', 'hull: 1.000', 13, 'hull: "1.000" can be read in more than one way.'],
  ['hull: 50', 'hull: 1 000', 13, 'hull: "1 000" can be read in more than one way.'],
  ['hull: 50', 'hull: 0x32', 13, 'hull: This is "0x32", and must be a whole number.'],
  ['hull: 50', 'hull: 2.5', 13, 'hull: This is "2.5", and must be a whole number.'],
  ['hull: 50', 'hull: [50]', 13, 'hull: This is a list, and must be a whole number.'],
  ['hull: 50', 'hull:', 13, 'hull: This is empty.'],
  ['    hull: 50\n', '', 8, '"hull" is missing here. Give a whole number.'],
  ['hull: 90', 'hull: 90,5', 22, 'The comma before it ends a value.'],
  ['hull: 90', 'hull:90', 22, 'Put a space after the colon.'],
  ['[-2, 0.5]', '[1e999, 0]', 10, 'at: This is "1e999", and must be a number.'],
  ['[-2, 0.5]', '[-2, 0,5]', 10, 'at: This lists 3, and must list at most 2.'],
  ['[4, 8, 12]', '[12, 8, 4]', 21, 'range: These must not fall.'],
  ['comms: false', 'comms: maybe', 14, 'and must be true or false.'],
  ['comms: false', 'hull: 9', 14, '"hull" is given twice: it is on line 13 too.'],
  ['comms: false', 'HULL: 9', 14, '"HULL" is given twice: it is on line 13 too, as "hull".'],
  ['comms: false', '__proto__: { hull: 1 }', 14, 'There is no field "__proto__" here.'],
  ['mount: turret', 'mount: turrit', 18, 'Did you mean "turret"?'],
  ['side: red', 'side: Blue', 22, '"Blue" would be a different side from "blue".'],
  ['  - station-arcs\n', '', 21, 'It comes with the rule "station-arcs". Add that to the rules.'],
  ['[gun] }', '[gun], burst: true }', 24, 'It comes with the rule "autofire".'],
  ['weapons: all', 'weapons: all, burst: true', 29, 'It comes with the rule "autofire".'],
  ['- end-round', '- refit: { ship: wren }', 26, 'It comes with the rule "autofire".'],
  ['- span', '- span\n  - warp-drive', 5, 'If it is homebrew, load it with --plugin.'],
  ['- span', '- span\n  - Span', 5, 'span is listed twice.'],
  ['- span', '- debris: { radius: -1 }', 4, 'radius: This is -1'],
  ['- span', '- debris:\n    radius: 1', 5, 'It is an option of debris. Indent it further.'],
  ['[gun]', '[gum]', 24, 'wren has no weapon "gum". Did you mean "gun"?'],
  ['[gun]', '[all]', 24, 'write "all" with no brackets.'],
  ['[gun]', '"gun, gun"', 24, 'Put several in brackets, as in [gun, gun].'],
  ['{ gunnery: [7] }', '{ gunery: [7] }', 25, 'Did you mean "gunnery"?'],
  ['{ gunnery: [7] }', '[7]', 25, 'rolls: Give the totals by purpose'],
  ['    rolls:', '  - rolls:', 25, 'These rolls have no order.'],
  ['      attacks', '      rolls: 3\n      attacks', 29, 'line it up with "salvo".'],
  ['      attacks', '    attacks', 29, '"attacks" is a field of "salvo". Indent it further.'],
  ['  - end-round', '    end-round:', 26, 'is a second order in one item.'],
  ['seed: s-1', 'seed: s-1\ndice: unpredictable', 2, 'Unpredictable dice have no seed.'],
  ['    hull', '\thull', 13, 'indented with a tab'],
  ['    hull', '\u00a0\u00a0\u00a0\u00a0hull', 13, 'no-break or wide spaces'],
  ['hull: 50', 'hull:\u00a050', 13, 'no-break or wide spaces'],
  ['title', '```yaml\ntitle', 1, 'A line of backticks'],
  ['    hull', '    // Refitted.\n    hull', 14, 'Begin it with "#"'],
  ['[-2, 0.5]', '[-2, 0.5', 11, 'A bracket or a quote from an earlier line is still open'],
  ['A clean file', 'Part 1: the keep', 1, 'put quotes round text that holds ": "'],
  ['hull: 50', 'hull: *big', 13, 'This alias has no anchor.'],
  ['hull: 50', 'hull: !!js/function "f"', 13, 'these files have none.'],
  ['hull: 50', '<<: 50', 13, '"<<" merges sets of fields.'],
  ['orders:', '---\norders:', 24, 'A second document begins here.'],
  ['A clean file', 'A \u001b[31m file', 1, 'There is a control character'],
])('%j typed as %j is one mistake, on line %i', (from, to, line, words) => {
  expect(CLEAN).toContain(from);
  const mistakes = mistakesIn(CLEAN.replace(from, to));
  expect(mistakes).toEqual([expect.stringContaining(words)]);
  expect(mistakes[0]).toMatch(new RegExp(`^battle.yaml:${line}:\\d+: `));
});

test.each([
  ['', 'battle.yaml: This is empty.'],
  ['- end-round', 'battle.yaml:1:1: This is not a scenario.'],
  ['ships: []', 'battle.yaml:1:1: This names no rules. Add "rules: [span]"'],
  ['rules: combat', 'battle.yaml:1:8: combat needs a ruleset.'],
  ['rules: span', 'battle.yaml:1:1: "ships" is missing here.'],
  [Uint8Array.from([0x61, 0x3a, 0x20, 0xe9]), 'battle.yaml: This file is not UTF-8 text.'],
  [Buffer.from('rules: span', 'utf16le'), 'This file is not UTF-8 text.'],
])('%j is no scenario', (source, words) => {
  expect(mistakesIn(source)).toEqual([expect.stringContaining(words)]);
});

test('lines count the same with CRLF, and columns after a closing bracket', () => {
  expect(mistakesIn(CLEAN.replace('hull: 50', 'hull: x').replaceAll('\n', '\r\n'))).toEqual([
    expect.stringMatching(/^battle.yaml:13:11: /),
  ]);
  expect(mistakesIn('{"rules": [\n"span"\n], "ships": 3}')).toEqual([
    expect.stringMatching(/^battle.yaml:3:13: /),
  ]);
});

test('a mistake under an anchor is told once, and a copied id where it is copied', () => {
  const text = `rules: span
ships:
  - &a { id: a, side: blue, at: [0, 0], initiative: 1, gunnery: 1, hull: -1 }
  - { <<: *a, at: [1, 1] }
  - *a`;
  expect(mistakesIn(text)).toEqual([
    'battle.yaml:3:74: hull: This is -1, and must be at least 0.',
    'battle.yaml:4:5: id: There is already a ship "a". Give this one another id.',
    'battle.yaml:5:5: id: There is already a ship "a". Give this one another id.',
  ]);
});

test('a "set" order changes the weapons that later orders may name', () => {
  const text = `${pair()}orders:
  - fire: { ship: wren, target: hulk, weapons: ram }
  - set: { ship: wren, weapons: [{ id: ram, ${GUN} }] }
  - fire: { ship: wren, target: hulk, weapons: [ram, lance] }`;
  expect(mistakesIn(text)).toEqual([
    expect.stringMatching(/^battle.yaml:6:48: wren has no weapon "ram"/),
    'battle.yaml:8:54: wren has no weapon "lance". Choose from ram.',
  ]);
});

test('what the engine finds in play can be placed in the file', () => {
  const { rules, setup, orders } = read(CLEAN.replace('[7]', '[25]'));
  const [fire] = orders;
  const outcome = createBattle({ ...setup, rules }).sendRaw('fire', fire?.data, {
    rolls: fire?.rolls,
  });
  const [problem] = outcome.status === 'invalid' ? outcome.problems : [];
  expect(fire?.locate(problem?.path)).toEqual({ file: 'battle.yaml', line: 25, column: 24 });
  expect(fire?.locate(['fire', 'weapons', 0])).toMatchObject({ line: 24, column: 49 });
  expect(fire?.locate()).toMatchObject({ line: 24, column: 5 });
});

test('modules that do not fit are told of at their place in the list', () => {
  const rival = defineRule({ id: 'rival', version: '1.0.0', conflicts: ['span'], rules: () => [] });
  expect(mistakesOf(() => read(pair('span, rival'), {}, [...atHand, rival]))).toEqual([
    expect.stringMatching(/^battle.yaml:1:15: span and rival cannot be loaded together/),
  ]);
});

test('a plugin that is not loaded is one mistake, and its fields and orders are none', () => {
  const text = CLEAN.replace('station-arcs', 'warp-drive')
    .replace('hull: 50', 'coils: 50')
    .replace('end-round', 'jump');
  expect(mistakesIn(text)).toEqual([
    expect.stringMatching(/^battle.yaml:6:5: There is no rule "warp-drive". If it is homebrew/),
  ]);
});

test('of two modules with one id the later wins, even where it is only required', () => {
  const later = { ...span, version: '9.0.0' };
  for (const listed of ['span', 'debris']) {
    const { rules, setup } = read(pair(listed), {}, [...atHand, later]);
    expect(createBattle({ ...setup, rules }).terms.rules).toContainEqual({
      id: 'span',
      version: '9.0.0',
      options: {},
    });
  }
});

test('a mistake is shown on one line, with no control character', () => {
  const mistake = { file: 'a\u001b.yaml', line: 2, message: 'x\n\u009b\u202ey' };
  expect(showMistake(mistake)).toBe('a\\u001b.yaml:2: x\\u000a\\u009b\\u202ey');
  expect([new ScenarioError([mistake]), new Error('x'), null].map(isScenarioError)).toEqual([
    true,
    false,
    false,
  ]);
});
