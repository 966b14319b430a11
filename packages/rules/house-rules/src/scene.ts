import {
  AttackForm,
  Clock,
  LOSS_KINDS,
  TrueRange,
  VesselForm,
  vesselOf,
  WeaponForm,
  type Source,
  type Vessel,
  type Weapon,
} from 'enfilade/combat';
import { byId, type Loading, type Schema, type Shape, type View } from 'enfilade/engine';
import * as z from 'zod/mini';

/** What a condition is tested against. */
export interface Scene {
  readonly turn?: number | undefined;
  readonly firer?: Vessel | undefined;
  readonly target?: Vessel | undefined;
  readonly weapon?: Weapon | undefined;
  readonly attack?: object | undefined;
  readonly range?: number | undefined;
  readonly ship?: Vessel | undefined;
  readonly amount?: number | undefined;
  readonly kind?: string | undefined;
}

/** The parts of a scene that a rule can count on. */
export type Parts = readonly (keyof Scene)[];

export const SHOT_FIRED: Parts = ['firer', 'target', 'weapon', 'range', 'turn'];
export const SHOT_PROPOSED: Parts = [...SHOT_FIRED, 'attack'];

/** Each fact that a condition may name, such as `target.armor`, with the values that it takes. */
export function factSchemas({ fieldsOf, tokens }: Loading, parts: Parts): Map<string, Schema> {
  const orders = tokens.filter(({ kind }) => kind === 'order').map(({ id }) => id);
  const vessel = fieldsOf(VesselForm);
  const shapes: Partial<Record<keyof Scene, Shape>> = {
    firer: vessel,
    target: vessel,
    ship: vessel,
    weapon: fieldsOf(WeaponForm),
    attack: { ...fieldsOf(AttackForm), order: z.enum(orders) },
  };
  return new Map(
    parts.flatMap((part): [string, Schema][] => {
      const shape = shapes[part];
      if (!shape) return [[part, part === 'kind' ? z.enum(LOSS_KINDS) : z.number()]];
      return Object.entries(shape).map(([field, schema]) => [`${part}.${field}`, schema]);
    }),
  );
}

/** What a point or an event is about. A hit's `source` stands for its firer and weapon. */
type Subject = Scene & { readonly source?: Source | undefined; readonly vessel?: Vessel };

/** The scene of a subject, with its turn and range filled in. */
export function sceneOf(view: View, given: Subject): Scene {
  const { source, target, ship = given.vessel } = given;
  const firer = source ? vesselOf(view, source.ship) : given.firer;
  const weapon = source ? byId(firer?.weapons ?? [], source.weapon) : given.weapon;
  const range = firer && target && view.get(TrueRange, { firer, target })?.amount;
  return { ...given, ship, firer, weapon, range, turn: view.get(Clock, undefined)?.turn };
}
