import { readdirSync, readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { defineRule } from 'enfilade/engine';
import { CORE_SCHEMA, load, mergeTag } from 'js-yaml';
import * as z from 'zod';
import { scenarioSchema, shipFileSchema } from './index.ts';
import { atHand, CLEAN, HEXES, pair } from './reading.fixture.ts';

const ajv = new Ajv({ strictTypes: false, strictTuples: false });
const [scenario, shipFile] = [scenarioSchema, shipFileSchema].map((schemaOf) => {
  const validate = ajv.compile(JSON.parse(JSON.stringify(schemaOf(atHand))));
  return (text: string) => validate(load(text, { schema: CORE_SCHEMA.withTags(mergeTag) }));
});

const filesIn = (folder: string) =>
  readdirSync(folder).flatMap((name) => (name.endsWith('.yaml') ? `${folder}/${name}` : []));

test.each(filesIn('examples'))('%s fits the schema of scenarios', (file) => {
  expect(scenario?.(readFileSync(file, 'utf8'))).toBe(true);
});

test.each(filesIn('examples/ships'))('%s fits the schema of ship files', (file) => {
  const text = readFileSync(file, 'utf8');
  expect(shipFile?.(text)).toBe(true);
  expect(shipFile?.(text.replace(/\b(hull|shields|turnMode):/, 'x$&'))).toBe(false);
});

test.each([
  ['weapons: [gun]', 'weapons: gun', true],
  ['[7]', '7', true],
  ['seed: s-1', 'seed: 7', true],
  ['id: gun', 'id: 007', true],
  ['- end-round', '- end-round:', true],
  ['hull: 50', 'from: a.yaml', true],
  ['    hull: 50\n', '', false],
  ['hull: 50', 'hull: -1', false],
  ['- id: wren', '- move: 1', false],
  ['maxDamage', 'mostDamage', false],
  ['mount: turret', 'mount: roof', false],
  ['station-arcs', 'station-arks', false],
  ['drop-penalty', 'forgive', false],
  ['- end-round', '- fire', false],
  ['    rolls:', '    side: blue\n    rolls:', true],
  ['- end-round', '- side: blue', false],
  ['    rolls:', '    end-round:\n    rolls:', false],
  ['- end-round', '- retreat: {}', false],
])('with %j as %j, fitting is %s', (from, to, fits) => {
  expect(scenario?.(CLEAN.replace(from, to))).toBe(fits);
});

test("a plugin's fields are in it, even those that hold themselves", () => {
  const captained = (aide: string) =>
    pair('marines', `, captain: { name: a, aides: [{ ${aide}: b }] }`);
  expect(scenario?.(captained('name'))).toBe(true);
  expect(scenario?.(captained('rank'))).toBe(false);
});

test('it covers the other ruleset, with hexes as text or as numbers', () => {
  expect(scenario?.(HEXES)).toBe(true);
  expect(scenario?.(HEXES.replace('"0712"', '712'))).toBe(true);
  expect(scenario?.(HEXES.replace('facing: D', 'facing: G'))).toBe(false);
  expect(scenario?.(HEXES.replace('facing: D', 'gunnery: 9'))).toBe(false);
});

test("it offers a record's usual keys, and takes others", () => {
  expect(JSON.stringify(scenarioSchema(atHand))).toContain('"properties":{"small-arms":');
  expect(scenario?.(pair('marines', ', stores: { small-arms: 1, rum: 2 }'))).toBe(true);
});

test("a plugin's options may be an intersection, even of two schemas with one id", () => {
  const options = z.intersection(
    z.object({ mines: z.int() }).meta({ id: 'Part' }),
    z.object({ owner: z.string() }).meta({ id: 'Part', description: 'Who laid them.' }),
  );
  const minefield = defineRule({
    id: 'minefield',
    version: 1,
    about: '',
    options,
    rules: () => [],
  });
  const validate = ajv.compile(scenarioSchema([...atHand, minefield]));
  const fits = (given) => validate({ rules: [{ minefield: given }], ships: [] });
  expect(fits({ mines: 3, owner: 'red' })).toBe(true);
  expect(fits({ mines: 3 })).toBe(false);
  expect(fits({ mines: 3, owner: 'red', depth: 1 })).toBe(false);
});
