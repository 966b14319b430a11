import { Correction } from 'enfilade/combat';
import type { AnyRule, Rulebook } from 'enfilade/engine';
import { HEADING } from './read-scenario.ts';
import {
  anyOf,
  fieldsOf,
  listOf,
  NOTHING,
  SchemaWriter,
  unitsOf,
  type EditorSchema,
} from './schema-writer.ts';
import { Shelf, tryRulebook } from './shelf.ts';

const DRAFT = 'http://json-schema.org/draft-07/schema#';
const ASIDES = {
  $schema: { type: 'string' },
  parts: { description: 'A place for YAML anchors. It is not read.' },
};

/** The fewest rulebooks, each as large as can be, that hold every module between them. */
function rulebooksOf({ rules }: Shelf): Rulebook[] {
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

function rulesOf(writer: SchemaWriter, { rules }: Shelf): EditorSchema {
  const named = rules.flatMap((rule) => {
    const options = rule.options ? writer.convert(rule.options) : fieldsOf({});
    const about = rule.about === undefined ? {} : { description: rule.about };
    return [rule.id, ...(rule.aliases ?? [])].map((name) => ({ name, about, options }));
  });
  const configured = named.map(({ name, about, options }) => [
    name,
    { ...about, anyOf: [options, NOTHING] },
  ]);
  const bare = named.map(({ name, about }) => ({ const: name, ...about }));
  return listOf(writer.define('rule', anyOf([...bare, fieldsOf(Object.fromEntries(configured))])));
}

function ordersOf(writer: SchemaWriter, rulebooks: readonly Rulebook[]): EditorSchema {
  const totals = { anyOf: [{ type: 'array', items: { type: 'integer' } }, { type: 'integer' }] };
  const rolls: Record<string, EditorSchema> = {};
  const orders = new Map<string, { description: string; forms: EditorSchema[] }>();
  const bare: EditorSchema[] = [];
  for (const rulebook of rulebooks) {
    for (const { rule } of rulebook.modules) {
      for (const [purpose, description] of Object.entries(rule.rolls ?? {})) {
        rolls[purpose] = { ...totals, description };
      }
    }
    for (const [name, { type, schema }] of rulebook.orders) {
      const { about: description } = type;
      const form = writer.convert(schema);
      if (name === Correction.id) writer.arm(form);
      const optional = schema.safeParse({}).success;
      if (optional) bare.push({ const: name, description });
      const forms = [...(orders.get(name)?.forms ?? []), form, ...(optional ? [NOTHING] : [])];
      orders.set(name, { description, forms });
    }
  }
  const written = fieldsOf({
    ...Object.fromEntries(
      [...orders].map(([name, { description, forms }]) => [name, { ...anyOf(forms), description }]),
    ),
    side: {
      type: ['string', 'number'],
      description: 'The side that sends it. Left out, the referee does.',
    },
    rolls: {
      type: 'object',
      description: 'Totals thrown at the table, by purpose.',
      properties: rolls,
      additionalProperties: totals,
    },
  });
  const single = { ...written, oneOf: [...orders.keys()].map((name) => ({ required: [name] })) };
  return listOf(writer.define('order', anyOf([...bare, single])));
}

/** The JSON Schema of a scenario under any of these modules, for completion in editors. */
export function scenarioSchema(rules: readonly AnyRule[]): EditorSchema {
  const shelf = new Shelf(rules);
  const writer = new SchemaWriter();
  const rulebooks = rulebooksOf(shelf);
  const setups = rulebooks.map(({ setup }) => writer.convert(setup));
  const ships = setups.map((setup) => {
    const { fields, required } = writer.ship(setup);
    return writer.define('ship', { ...fields, anyOf: [{ required }, { required: ['from'] }] });
  });
  const heading = Object.entries(HEADING).map(([name, schema]) => [name, writer.convert(schema)]);
  const properties = {
    ...ASIDES,
    ...Object.fromEntries(heading),
    rules: { ...rulesOf(writer, shelf), description: 'Rule modules, in any order.' },
    ...Object.assign({}, ...setups.map((setup) => setup.properties)),
    ships: unitsOf(anyOf(ships)),
    orders: { ...ordersOf(writer, rulebooks), description: 'What happens, in order.' },
  };
  const { definitions } = writer;
  const title = 'Enfilade scenario';
  return { $schema: DRAFT, title, ...fieldsOf(properties, ['rules', 'ships']), definitions };
}

/** The JSON Schema of a ship file under any of these modules. */
export function shipFileSchema(rules: readonly AnyRule[]): EditorSchema {
  const writer = new SchemaWriter();
  const forms = rulebooksOf(new Shelf(rules)).map(
    ({ setup }) => writer.ship(writer.convert(setup)).fields,
  );
  const about = { ...ASIDES, title: { type: 'string' } };
  const ship = writer.define('ship', anyOf(forms));
  return {
    $schema: DRAFT,
    title: 'Enfilade ship file',
    anyOf: [
      fieldsOf({ ...about, ships: unitsOf(ship) }, ['ships']),
      { type: 'array', items: ship },
      ...forms.map(({ properties }) => fieldsOf({ ...about, ...properties })),
    ],
    definitions: writer.definitions,
  };
}
