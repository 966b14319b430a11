import { kindIn, refersTo } from '#internal/engine';
import { AttackForm, combat, DamageOrder, Fire, IsLeftToReferee } from 'enfilade/combat';
import { Lend, Ready, Unready } from 'enfilade/combat';
import { describeSchema, type Live, type SchemaDescription } from 'enfilade/engine';
import type { Schema, View } from 'enfilade/engine';
import { reshaped } from '../forms/values.ts';
import { labelOf } from '../forms/wording.ts';

/** A kind of order, as the page knows it: by what its module says of it. */
export interface OrderKind {
  readonly id: string;
  readonly label: string;
  readonly about: string;
  readonly parser: Schema;
  readonly schema: SchemaDescription;
  readonly fields: Readonly<Record<string, SchemaDescription>>;
  readonly required: readonly string[];
  /** Whether its `ship` and its `target` are fields that name ships. */
  readonly hasShip: boolean;
  readonly hasTarget: boolean;
  /** Whether it is one ship's attack on a `target`. */
  readonly isAttack: boolean;
  /** For an order that joins attacks on a `target`, the field that lists them. */
  readonly joins: string | undefined;
  /** Whether it is the referee's order that deals a volley. */
  readonly dealsDamage: boolean;
  /** Whether it ends the sender's part, or the whole moment. */
  readonly ends: boolean;
  /** Whether the page has controls of its own for it, in place of a form. */
  readonly formless: boolean;
  /** Whether it is part of ordinary play, and so has a button while there is room. */
  readonly common: boolean;
  /** Whether only the referee may give it. */
  readonly refereeOnly: boolean;
  /** Whether every battle has it, whatever its rules. */
  readonly basic: boolean;
}

const isAttack = (schema: SchemaDescription | undefined): boolean =>
  kindIn(schema, 'fields')?.form === AttackForm.id;

/** An order's schema, without the fields that are left to the referee. */
const forSides = (state: View, order: string, schema: SchemaDescription): SchemaDescription =>
  reshaped(schema, (fields, form) =>
    fields.filter(([field]) => !state.get(IsLeftToReferee, { order, form, field })),
  );

/** The kinds of order that a view's sender may give, fire first. */
export function kindsOf({ rulebook, sender, state }: Live): OrderKind[] {
  const kinds = [...rulebook.orders.values()].flatMap(({ type, module, schema: parser }) => {
    const { id, about, units, clock } = type;
    const refereeOnly = !units || !!state.get(IsLeftToReferee, { order: id });
    if (sender !== undefined && refereeOnly) return [];
    const whole = describeSchema(parser);
    const schema = sender === undefined ? whole : forSides(state, id, whole);
    const { fields = {}, required = [] } = kindIn(schema, 'fields') ?? {};
    const hasTarget = refersTo(fields.target) === 'ship';
    const joins = Object.keys(fields).find(
      (name) => hasTarget && isAttack(kindIn(fields[name], 'list')?.items),
    );
    const ends = sender === undefined ? clock : id === Ready.id;
    const basic = module.id === combat.id;
    const own = units !== undefined && !basic && joins === undefined;
    const dealsDamage = id === state.get(DamageOrder, undefined);
    return {
      id,
      about,
      parser,
      schema,
      fields,
      required,
      hasTarget,
      joins,
      dealsDamage,
      ends,
      formless: ends || (sender !== undefined && (id === Unready.id || id === Lend.id)),
      basic,
      label: labelOf(id, schema),
      hasShip: refersTo(fields.ship) === 'ship',
      isAttack: hasTarget && isAttack(schema),
      common: !ends && (own || id === Fire.id || dealsDamage),
      refereeOnly,
    };
  });
  return kinds.sort((one, other) => Number(other.id === Fire.id) - Number(one.id === Fire.id));
}
