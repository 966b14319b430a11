import { Correction } from 'enfilade/combat';
import { describeSchema, type AnyRule, type Rulebook, type Schema } from 'enfilade/engine';
import { BESIDE_ORDER, HEADING } from './own-fields.ts';
import { isWholeShip, RulesAtHand, tryRulebook } from './rules-at-hand.ts';
import { listOf, NOTHING, objectOf, requiredBesidesId, unitsOf } from './schema-writer.ts';
import { FROM, SchemaWriter, type EditorSchema } from './schema-writer.ts';
import { fieldSetsAt } from './values/wanted.ts';

const DRAFT = 'http://json-schema.org/draft-07/schema#';
const ASIDES = {
  $schema: { type: 'string' },
  parts: { description: 'A place for YAML anchors. It is not read.' },
};

type Properties = Record<string, EditorSchema>;

/** The fewest rulebooks, each as large as can be, that hold every module between them. */
function rulebooksOf({ rules }: RulesAtHand): Rulebook[] {
  const rulebooks: Rulebook[] = [];
  const rulesetsFirst = rules.toSorted((a, b) => Number(!a.fills) - Number(!b.fills));
  for (const rule of rulesetsFirst) {
    if (rulebooks.some(({ modules }) => modules.some(({ id }) => id === rule.id))) continue;
    const chosen = rulesetsFirst.reduce(
      (sofar, next) => (tryRulebook([...sofar, next]) ? [...sofar, next] : sofar),
      [rule],
    );
    const rulebook = tryRulebook(chosen);
    if (rulebook) rulebooks.push(rulebook);
  }
  return rulebooks;
}

function written(writer: SchemaWriter, schemas: Record<string, Schema>): Properties {
  return Object.fromEntries(
    Object.entries(schemas).map(([name, each]) => [name, writer.write(describeSchema(each))]),
  );
}

/** For each rulebook a ship's fields, and those that it needs unless it is `from` another. */
function shipsOf(writer: SchemaWriter, rulebooks: readonly Rulebook[]): EditorSchema[] {
  return rulebooks
    .flatMap(({ setup }) => fieldSetsAt(describeSchema(setup), ['ships', 0]))
    .map((set) =>
      objectOf({ from: FROM, ...writer.armed(set).properties }, requiredBesidesId(set)),
    );
}

function ruleOf(writer: SchemaWriter, { rules }: RulesAtHand): EditorSchema {
  const bare: EditorSchema[] = [];
  const configured: Properties = {};
  for (const { id, aliases = [], about: description, options } of rules) {
    const form = options ? writer.write(describeSchema(options)) : objectOf();
    for (const name of [id, ...aliases]) {
      bare.push({ const: name, description });
      configured[name] = { description, anyOf: [form, NOTHING] };
    }
  }
  return { anyOf: [...bare, objectOf(configured)] };
}

function purposesOf(rulebooks: readonly Rulebook[], kind: 'rolls' | 'choices'): Properties {
  const purposes = rulebooks
    .flatMap(({ modules }) => modules.flatMap(({ rule }) => Object.entries(rule[kind] ?? {})))
    .map(([purpose, description]) => [purpose, { description }]);
  return Object.fromEntries(purposes);
}

function orderOf(writer: SchemaWriter, rulebooks: readonly Rulebook[]): EditorSchema {
  const bare: EditorSchema[] = [];
  const orders = new Map<string, EditorSchema>();
  for (const [name, { type, schema }] of rulebooks.flatMap((each) => [...each.orders])) {
    const [description, wanted] = [type.about, describeSchema(schema)];
    const armed = name === Correction.id && fieldSetsAt(wanted, []).map((set) => writer.armed(set));
    const anyOf = [...(orders.get(name)?.anyOf ?? []), ...(armed || [writer.write(wanted)])];
    if (schema.safeParse({}).success) {
      bare.push({ const: name, description });
      anyOf.push(NOTHING);
    }
    orders.set(name, { description, anyOf });
  }
  const beside = written(writer, BESIDE_ORDER);
  beside.rolls = { ...beside.rolls, type: 'object', properties: purposesOf(rulebooks, 'rolls') };
  beside.choices = { ...beside.choices, ...objectOf(purposesOf(rulebooks, 'choices')) };
  const oneOf = [...orders.keys()].map((name) => ({ required: [name] }));
  return { anyOf: [...bare, { ...objectOf({ ...Object.fromEntries(orders), ...beside }), oneOf }] };
}

/** A whole schema, without the keywords that have no value. */
const finished = (title: string, body: EditorSchema, { definitions }: SchemaWriter): EditorSchema =>
  JSON.parse(JSON.stringify({ $schema: DRAFT, title, ...body, definitions }));

/** The JSON Schema of a scenario under any of these modules, for completion in editors. */
export function scenarioSchema(rules: readonly AnyRule[]): EditorSchema {
  const atHand = new RulesAtHand(rules);
  const rulebooks = rulebooksOf(atHand);
  const writer = new SchemaWriter((set) => rulebooks.some((each) => isWholeShip(each, set)));
  const setups = rulebooks.flatMap(({ setup }) => fieldSetsAt(describeSchema(setup), []));
  const added = setups.flatMap(({ fields: { ships, ...others } }) =>
    Object.entries(others).map(([name, field]) => [name, writer.write(field)]),
  );
  const ships = shipsOf(writer, rulebooks).map(({ required = [], ...fields }) => ({
    ...fields,
    anyOf: [{ required }, { required: ['from'] }],
  }));
  const rule = writer.define('rule', () => ruleOf(writer, atHand));
  const order = writer.define('order', () => orderOf(writer, rulebooks));
  const heading = written(writer, HEADING);
  const asked = Object.entries(purposesOf(rulebooks, 'choices')).map(([purpose, about]) => ({
    const: purpose,
    ...about,
  }));
  const properties = {
    ...ASIDES,
    ...heading,
    ask: { ...heading.ask, anyOf: listOf(asked.length ? { anyOf: asked } : { not: {} }) },
    rules: { anyOf: listOf(rule), description: 'Rule modules, in any order.' },
    ...Object.fromEntries(added),
    ships: unitsOf(writer.define('ship', () => ({ anyOf: ships }))),
    orders: { anyOf: listOf(order), description: 'What happens, in order.' },
  };
  return finished('Enfilade scenario', objectOf(properties, ['rules', 'ships']), writer);
}

/** The JSON Schema of a ship file under any of these modules. */
export function shipFileSchema(rules: readonly AnyRule[]): EditorSchema {
  const writer = new SchemaWriter();
  const forms = shipsOf(writer, rulebooksOf(new RulesAtHand(rules))).map((each) => each.properties);
  const about = { ...ASIDES, title: { type: 'string' } };
  const ship = writer.define('ship', () => ({ anyOf: forms.map((form) => objectOf(form)) }));
  const anyOf = [
    objectOf({ ...about, ships: unitsOf(ship) }, ['ships']),
    { type: 'array', items: ship },
    ...forms.map((form) => objectOf({ ...about, ...form })),
  ];
  return finished('Enfilade ship file', { anyOf }, writer);
}
