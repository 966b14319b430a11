import { defineFields, defineForm, described, optional, whole } from 'enfilade/engine';
import type { AnyFields, Forms, Loading, Schema, Shape, Token } from 'enfilade/engine';
import * as z from 'zod/mini';
import { DRONES, FLOWN, PLASMA_SPEED, STRENGTHS, WARHEADS } from './tables.ts';
import type { Drone, SeekerType, Warhead } from './tables.ts';

const points = whole(0, 1_000_000);

/** All that the rules need to know of a type of seeker. */
export const figures = z.object({
  /** What narration calls one. */
  called: z.string(),
  speed: whole(1, 32),
  hull: whole(1, 1_000_000),
  warhead: points,
  turns: optional(whole(1, 1_000_000)),
  spaces: optional(z.number().check(z.gt(0))),
  swordfish: optional(z.enum(['ordinary', 'intelligent'])),
  plasma: optional(
    z.object({
      bands: z.readonly(z.array(whole(0, 1000))),
      strengths: z.readonly(z.array(points)),
      armsAs: z.enum(WARHEADS),
    }),
  ),
});

/** The figures of any seeker. One with no `turns` has no time limit, and only a torpedo has `plasma`. */
export type SeekerFigures = Readonly<z.output<typeof figures>>;

/** What `defineDrone` takes. What it leaves out is as for a type I. */
export interface DroneDefinition extends Partial<Drone> {
  /** What narration calls one, if not `type V drone`. */
  readonly called?: string;
}

/** What `definePlasma` takes. */
export interface PlasmaDefinition {
  /** The most hexes flown for each of its `strengths`, rising. Past the last it is gone. */
  readonly bands: readonly number[];
  readonly strengths: readonly number[];
  /** The standard size whose arming it takes under `energy`. Left out, it is S. */
  readonly armsAs?: Warhead;
  /** Left out, it is 32. */
  readonly speed?: number;
}

function droneFigures(type: string, drone: DroneDefinition): SeekerFigures {
  const called = drone.swordfish ? type.replace('-', ' ') : `type ${type} drone`;
  return { called, ...DRONES.I, ...drone };
}

function torpedoFigures(type: string, definition: PlasmaDefinition): SeekerFigures {
  const { bands, strengths, armsAs = 'S', speed = PLASMA_SPEED } = definition;
  const [warhead = 0] = strengths;
  const plasma = { bands, strengths, armsAs };
  return { called: `plasma ${type}`, speed, hull: warhead, warhead, plasma };
}

/** Types of seeker, by name. */
export type Types = ReadonlyMap<string, SeekerFigures>;

/** Seeking-weapons 6, 7 and 9. */
export const STANDARD_TYPES: Types = new Map([
  ...Object.entries(DRONES).map(([type, drone]) => [type, droneFigures(type, drone)] as const),
  ...WARHEADS.map((armsAs) => {
    const table = { ...FLOWN, strengths: STRENGTHS[armsAs], armsAs };
    return [armsAs, torpedoFigures(armsAs, table)] as const;
  }),
]);

type Kind = 'drone' | 'plasma';

const fieldFor = ({ plasma, called }: SeekerFigures): Schema =>
  described(z.literal(plasma ? 'plasma' : 'drone'), `A ${called}.`);

// The table of types is a form, since only forms reach the schemas. Each type is a field that says its kind.
const TypeTable = defineForm(
  'seeker-types',
  Object.fromEntries([...STANDARD_TYPES].map(([type, each]) => [type, fieldFor(each)])),
);

/** The names of a battle's types of one kind, as a schema. */
export function typeNamed(form: Forms, kind: Kind): z.ZodMiniEnum<Record<string, SeekerType>> {
  const { shape } = form(TypeTable) as Schema as z.ZodMiniObject<Shape>;
  const names = Object.keys(shape).filter((type) => shape[type]?.safeParse(kind).success);
  // With `namesFields`, a replay keeps an unknown type, which may be that of an absent plugin.
  return z.enum(names).check(z.meta({ namesFields: true }));
}

/** A row of the table of seekers. List it in `defines`. */
export interface SeekerRow extends AnyFields {
  readonly type: string;
  readonly figures: SeekerFigures;
}

/** Throws unless a seeker can fly by these figures. */
function row(type: string, given: SeekerFigures): SeekerRow {
  const [issue] = figures.safeParse(given).error?.issues ?? [];
  if (!issue)
    return { ...defineFields(TypeTable, { [type]: fieldFor(given) }), type, figures: given };
  throw new Error(
    `the seeker type "${type}" has a wrong ${issue.path.join('.')}: ${issue.message}`,
  );
}

/** Defines a type of drone, which a rack's `drones` and a `launch` can then name. */
export function defineDrone(type: string, drone: DroneDefinition): SeekerRow {
  return row(type, droneFigures(type, drone));
}

/** Defines a size of plasma torpedo, which a tube's `warhead` can then name. */
export function definePlasma(type: string, plasma: PlasmaDefinition): SeekerRow {
  if (plasma.bands.length === plasma.strengths.length)
    return row(type, torpedoFigures(type, plasma));
  throw new Error(`the seeker type "${type}" needs one of its strengths for each of its bands`);
}

const isRow = (token: Token): token is SeekerRow =>
  token.kind === 'fields' && token.id === TypeTable.id;

/** The standard types, and those that a battle's modules add. */
export function typesOf({ tokens }: Loading): Types {
  const added = tokens.filter(isRow).map(({ type, figures }) => [type, figures] as const);
  return new Map([...STANDARD_TYPES, ...added]);
}

/** A type's row of a table, which must have it. */
export function rowOf(types: Types, type: string): SeekerFigures {
  const found = types.get(type);
  if (found) return found;
  throw new Error(`there is no type of seeker "${type}". Define it, or give its "figures"`);
}

/** The figures of a seeker that has been launched. */
export function figuresOf(flight: {
  readonly type: string;
  readonly figures?: SeekerFigures | undefined;
}): SeekerFigures {
  return flight.figures ?? rowOf(STANDARD_TYPES, flight.type);
}
