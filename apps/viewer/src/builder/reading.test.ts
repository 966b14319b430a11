import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { builtInRules as rules, readScenario } from 'enfilade/scenario';
import { chosenIn } from './chosen.ts';
import { blankDraft } from './draft.ts';
import { draftOf, needsOf, shipsIn } from './reading.ts';
import { build } from './scenario.ts';

const EXAMPLES = join(__dirname, '../../../../examples');
const contentOf = (file) => ({ file, source: readFileSync(file, 'utf8') });
const readFile = (path, from) => contentOf(join(dirname(from), path));

function battleIn({ file, source }) {
  const { title, dice, ask, setup, ...read } = readScenario(source, { file, rules, readFile });
  return { title, dice, ask, setup, rules: read.rules.map(({ id, chosen }) => [id, chosen]) };
}

test.each(readdirSync(EXAMPLES).filter((name) => name.endsWith('.yaml')))(
  '%s is saved from the builder as the same battle',
  (name) => {
    const content = contentOf(join(EXAMPLES, name));
    const { draft } = draftOf(content, readFile);
    const { problems, files } = build(draft, chosenIn(draft));
    expect(problems).toEqual([]);
    const saved = { file: name, source: files.scenario };
    expect(battleIn(saved)).toEqual(battleIn(content));
    expect(draftOf(saved, readFile)).toEqual({ draft, lost: [] });
  },
);

test("a counted weapon's mistake is told once, at its line", () => {
  const weapons = [
    { id: 'bow', type: 'photon', count: 3 },
    { id: 'aft', type: 'photon', arcs: 'up', count: 2 },
    { id: 'keel', type: 'photon', count: 0 },
  ];
  const ships = [{ id: 'gull', side: 'blue', at: '0101', weapons }];
  const draft = { ruleset: 'impulse', added: [], options: {}, heading: {}, ships };
  expect(build(draft, chosenIn(draft)).problems.map(({ path }) => path.join(' '))).toEqual([
    'ships 0 weapons 1 arcs',
    'ships 0 weapons 2 count',
  ]);
});

test('ship files that need several rules at once get just those, and each ship once', () => {
  const files = ['cruisers-full', 'cruisers'].map((it) =>
    contentOf(`${EXAMPLES}/ships/${it}.yaml`),
  );
  const needsWith = (reader) =>
    needsOf((draft) => shipsIn(files, reader, draft), blankDraft('impulse'));
  const { added, ships, trouble } = needsWith(readFile);
  const { modules } = chosenIn({ ...blankDraft('impulse'), added }).rulebook;
  const loaded = modules.map(({ id }) => id);
  expect(trouble).toEqual([]);
  expect(loaded).toEqual(expect.arrayContaining(['movement', 'manoeuvres', 'boarding']));
  expect(loaded).not.toContain('tractors');
  expect(ships.map(({ id, turnMode }) => `${id} ${turnMode}`)).toEqual([
    'lodestar D',
    'jackdaw B',
    'salamander C',
  ]);

  const lacking = needsWith(() => {
    throw new Error('It was not dropped.');
  });
  expect(lacking.trouble[0]).toContain('from: It was not dropped.');
});
