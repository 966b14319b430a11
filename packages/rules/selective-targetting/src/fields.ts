import {
  anyCase,
  AttackForm,
  shipName,
  VesselForm,
  type DeclaredAttack,
  type OrderedAttack,
} from 'enfilade/combat';
import { defineFields, defineOrder, isData, optional, type FieldMistake } from 'enfilade/engine';
import * as z from 'zod/mini';

/** One row for all of an attack's weapons, or rows by weapon. */
export type Aim = number | Readonly<Record<string, number>>;

const ROW_WANTED = 'Give a row from 2 to 12, or rows by weapon, as in { fore: 7 } (D202.1).';

// Any whole number is a well-formed order. It is for D202.1 to refuse one that is no row.
const row = z.int();

const isRowsByWeapon = (value: unknown): boolean =>
  isData(value) && Object.values(value).every((each) => row.safeParse(each).success);

// A zod record would drop a weapon named `__proto__`, so this one is checked and described by hand.
const rowsByWeapon = z.unknown().check(
  ({ value, issues }) => {
    if (!isRowsByWeapon(value)) issues.push({ code: 'custom', input: value, continue: false });
  },
  z.meta({
    type: 'object',
    propertyNames: { type: 'string', refers: 'weapon' },
    additionalProperties: { type: 'integer' },
  }),
) as z.ZodMiniType<Exclude<Aim, number>, Exclude<Aim, number>>;

function strayAim({
  aim,
  weapons = 'all',
}: { readonly aim?: Aim | undefined } & Partial<OrderedAttack>): FieldMistake | undefined {
  if (typeof aim !== 'object' || weapons === 'all') return undefined;
  const stray = Object.keys(aim).find((weapon) => !weapons.includes(weapon));
  if (stray === undefined) return undefined;
  const message = `"${stray}" is not among this attack's weapons. Add it to them, or take it out of "aim".`;
  return { field: 'aim', message };
}

/** The field `aim`, on a `fire` order or a salvo's attack. */
export const AimField = defineFields(
  AttackForm,
  {
    aim: optional(
      z.union([row, rowsByWeapon], { error: ROW_WANTED }),
      'A row of the chart from 2 to 12, or rows by weapon.',
    ),
  },
  strayAim,
);

/** The weapons of an attack that are aimed, each with its row. */
export function aimsOf(attack: DeclaredAttack): { weapon: string; row: number }[] {
  const { aim } = AimField.of(attack);
  if (aim === undefined) return [];
  if (typeof aim === 'number') return attack.weapons.map((weapon) => ({ weapon, row: aim }));
  const rows = new Map(Object.entries(aim));
  return attack.weapons.flatMap((weapon) => {
    const row = rows.get(weapon);
    return row === undefined ? [] : { weapon, row };
  });
}

/** What selective targetting adds to a vessel. */
export const TargettingFields = defineFields(VesselForm, {
  weaponsOfficer: optional(z.enum(['ordinary', 'legendary']), 'See D202.25.'),
  computer: optional(z.enum(['ordinary', 'super-intelligent']), 'See D202.25.'),
  swordfish: optional(z.enum(['ordinary', 'intelligent']), 'See D202.1.'),
});

const level = z.enum(['A', 'B', 'C', 'D', 'E', 'F', 'G', 'H', 'I', 'J', 'K', 'L', 'M']);

/** The `intel` order. */
export const Intel = defineOrder('intel', {
  about: "The referee gives a ship's level of tactical intelligence on a target, from A to M.",
  schema: z.strictObject({ ship: shipName, target: shipName, level: anyCase(level) }),
  tell: ({ ship, target, level }) => `${ship} has level ${level} intelligence on ${target}.`,
});
