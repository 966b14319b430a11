import { described, grouped, optional, type AnyRule, type Rulebook } from 'enfilade/engine';
import type { Schema, Shape } from 'enfilade/engine';
import * as z from 'zod/mini';
import { BESIDE_ORDER, HEADING } from './own-fields.ts';
import { RulesAtHand, tryRulebook } from './rules-at-hand.ts';
import { shipSchemaOf } from './setup.ts';
import { editorSchemaOf, type EditorSchema } from './widening.ts';

// A whole file is put together as one zod schema, and zod writes that as JSON Schema.

/** Unlike `z.string()`, it is not widened to numbers. */
const TEXT = z.unknown().check(z.meta({ type: 'string' }));
const ASIDES = {
  $schema: TEXT,
  parts: described(z.unknown(), 'A place for YAML anchors. It is not read.'),
};

const shapeOf = (object: Schema): Shape => (object as z.ZodMiniObject<Shape>).shape;

/** Any of these schemas, with further JSON Schema keywords. */
const anyOf = (schemas: readonly Schema[], keywords: EditorSchema = {}): Schema =>
  z.union(schemas.length ? schemas : [z.never()]).check(z.meta(keywords));

/** These fields and no others. Only the `required` ones must be given. */
function objectOf(shape: Shape, required: readonly string[] = []): Schema {
  const fields = Object.entries(shape).map(([name, field]) => [
    name,
    required.includes(name) ? field : optional(field),
  ]);
  return z.strictObject(Object.fromEntries(fields));
}

const listOf = (items: readonly Schema[], description?: string): Schema =>
  anyOf([z.array(anyOf(items)), z.null()], { description });

const fleetOf = (ships: readonly Schema[]): Schema =>
  z.array(anyOf(ships)).check(z.meta({ ofShips: true }));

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

/** An item of `rules`: a module's name, or its name and its options. */
function ruleItems({ rules }: RulesAtHand): Schema[] {
  const bare: Schema[] = [];
  const configured: Record<string, Schema> = {};
  for (const { id, aliases = [], about: description, options = objectOf({}) } of rules) {
    for (const name of [id, ...aliases]) {
      bare.push(described(z.literal(name), description));
      configured[name] = anyOf([options, z.null()], { description });
    }
  }
  return [...bare, objectOf(configured)];
}

/** What the modules roll for, or put choices for, each with its description. */
const describedPurposes = (
  rulebooks: readonly Rulebook[],
  kind: 'rolls' | 'choices',
): [string, string][] =>
  rulebooks.flatMap(({ modules }) =>
    modules.flatMap(({ rule }) => Object.entries(rule[kind] ?? {})),
  );

/** An item of `orders`: an order's name, or exactly one order and what stands beside it. */
function orderItems(rulebooks: readonly Rulebook[]): Schema[] {
  const bare: Schema[] = [];
  const orders: Record<string, Schema> = {};
  const loaded = rulebooks.flatMap((each) => [...each.orders.values()]);
  for (const [name, versions] of grouped(loaded, ({ type }) => type.id)) {
    const description = versions[0]?.type.about;
    const schemas = [...new Set(versions.map(({ schema }) => schema))];
    if (schemas.some((schema) => schema.safeParse({}).success)) {
      bare.push(described(z.literal(name), description));
      schemas.push(z.null());
    }
    orders[name] = anyOf(schemas, { description });
  }
  const byPurpose = (kind: 'rolls' | 'choices'): Schema =>
    anyOf([BESIDE_ORDER[kind]], {
      description: z.globalRegistry.get(BESIDE_ORDER[kind])?.description,
      properties: Object.fromEntries(
        describedPurposes(rulebooks, kind).map(([purpose, description]) => [
          purpose,
          { description },
        ]),
      ),
      additionalProperties: kind === 'rolls',
    });
  const beside = { ...BESIDE_ORDER, rolls: byPurpose('rolls'), choices: byPurpose('choices') };
  const oneOf = Object.keys(orders).map((name) => ({ required: [name] }));
  return [...bare, anyOf([objectOf({ ...orders, ...beside })], { oneOf })];
}

/** A ship's fields under each rulebook that has ships. */
const shipShapes = (rulebooks: readonly Rulebook[]): Shape[] =>
  rulebooks.map(shipSchemaOf).map(shapeOf).filter(Boolean);

/** The JSON Schema of a scenario under any of these modules, for completion in editors. */
export function scenarioSchema(rules: readonly AnyRule[]): EditorSchema {
  const atHand = new RulesAtHand(rules);
  const rulebooks = rulebooksOf(atHand);
  // In a mapping by id, a ship's key is its id.
  const ships = shipShapes(rulebooks).map((ship) => z.partial(z.strictObject(ship), { id: true }));
  const asked = describedPurposes(rulebooks, 'choices').map(([id, about]) =>
    described(z.literal(id), about),
  );
  const fields = {
    ...ASIDES,
    ...HEADING,
    ask: listOf(asked, z.globalRegistry.get(HEADING.ask)?.description),
    rules: listOf(ruleItems(atHand), 'Rule modules, in any order.'),
    ...Object.assign({}, ...rulebooks.map(({ setup }) => shapeOf(setup))),
    ships: fleetOf(ships),
    orders: listOf(orderItems(rulebooks), 'What happens, in order.'),
  };
  return editorSchemaOf('Enfilade scenario', objectOf(fields, ['rules', 'ships']), rulebooks);
}

/** The JSON Schema of a ship file under any of these modules. */
export function shipFileSchema(rules: readonly AnyRule[]): EditorSchema {
  const rulebooks = rulebooksOf(new RulesAtHand(rules));
  const shapes = shipShapes(rulebooks);
  const heading = { ...ASIDES, title: TEXT };
  const ships = shapes.map((ship) => objectOf(ship));
  const file = anyOf([
    objectOf({ ...heading, ships: fleetOf(ships) }, ['ships']),
    z.array(anyOf(ships)),
    ...shapes.map((ship) => objectOf({ ...heading, ...ship })),
  ]);
  return editorSchemaOf('Enfilade ship file', file, rulebooks);
}
