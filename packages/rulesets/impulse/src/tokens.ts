import * as combat from 'enfilade/combat';
import type { Declaration, DeclaredAttack, ProposedShot, Shot, Source } from 'enfilade/combat';
import {
  combine,
  defineCheck,
  definePhase,
  definePoint,
  defineQuery,
  defineStep,
  wholeSum,
  type View,
} from 'enfilade/engine';
import { modeOf } from './arithmetic.ts';
import type { Judgement } from './events.ts';
import { ImpulseAttackFields, type ImpulseVessel } from './fields.ts';
import type { Mode, WeaponTable } from './table-schema.ts';
import type { WeaponTables } from './tables.ts';
import { fullTypeName, powersOf } from './weapon-types.ts';

/** One weapon's part in an attack, with the fields of `impulse`. */
export type ImpulseShot = Shot<ImpulseVessel>;

/** One weapon of a declared attack, as things stand. */
export const impulseShot = combat.shotOf<ImpulseVessel>;

/** The check of `combat`, typed for the units of `impulse`. */
export const MayFire = defineCheck<ProposedShot<ImpulseVessel>>(combat.MayFire.id);

/** Veto this to leave the order `move` to the referee. */
export const MayPlace = defineCheck<ImpulseVessel>(
  'may-place',
  "Whether a unit's own side may place it with move.",
);

/** Answer this to add types of weapon, or to replace some. */
export const TablesInForce = defineQuery<void, WeaponTables>(
  'tables-in-force',
  "Weapon tables by type. The last module's table of a type stands. Answer without reading state.",
).combinedBy(combine.merge);

// A shot looks up its table many times, so the modules' tables are searched and not merged.
const lookUp = ({ ask }: View, type: string): WeaponTable | undefined =>
  ask(TablesInForce, undefined).findLast((each) => Object.hasOwn(each, type))?.[type];

/** The table for a type of weapon. */
export function tableOf({ derive }: View, type: string): WeaponTable {
  const table = derive(lookUp, type);
  if (table) return table;
  throw new Error(`there is no table for the weapon type "${type}"`);
}

/** Answer this for a weapon of the kind `seeking` that your rule launches. */
export const LaunchOrder = defineQuery<combat.Weapon, string>(
  'launch-order',
  'The order that launches from a weapon, for "fire" to name. No answer means that the players do.',
).combinedBy(combine.last);

/** Answer this if your rule arms weapons, so that a launcher that is lost can keep what it held. */
export const IsArmed = defineQuery<Pick<Shot, 'firer' | 'weapon'>, boolean>(
  'is-armed',
  'Whether a weapon, even one just destroyed, has had its last payment. No answer means that it needs none.',
).combinedBy(combine.last);

/** Answer `false` for a unit that is easy to hit, whatever its size class. */
export const IsSmallTarget = defineQuery<combat.Vessel, boolean>(
  'is-small-target',
  'Whether a unit of size class 6 or 7 has the natural ECM of its size. With no answer it has.',
).combinedBy(combine.last);

/** Answer this to change which shield is struck by default, where fire faces more than one. */
export const UsualShield = defineQuery<
  Pick<ImpulseShot, 'firer' | 'target'>,
  { readonly shield: number; readonly reason: string }
>(
  'usual-shield',
  'The default of the choice "shield", and why. With no answer among its options, it is the stronger.',
).combinedBy(combine.last);

/** Answer this to have shields count as down while they keep their points. */
export const ShieldsDown = defineQuery<combat.Vessel, readonly number[]>(
  'shields-down',
  'The numbers of the shields that count as 0, for everything but "set" and "repair".',
).combinedBy(combine.list);

/** The strengths that a unit's shields count as having: 0 for each of `ShieldsDown`. */
export function shieldsInForce({ get }: View, unit: ImpulseVessel): readonly number[] {
  const down = get(ShieldsDown, unit);
  if (!down.length) return unit.shields;
  return unit.shields.map((points, at) => (down.includes(at + 1) ? 0 : points));
}

/** Answer this for a weapon that is loaded beforehand for one of its modes. */
export const LoadedMode = defineQuery<Source, string>(
  'loaded-mode',
  'The mode that a weapon fires in when its order names none that it has. No answer means its first.',
).combinedBy(combine.last);

/** What an order may give as the `mode` of a type of weapon. */
export function modesOf(view: View, type: string): string[] {
  const table = tableOf(view, type);
  const own = table.kind === 'hit-or-miss' ? table.modes.map(({ name }) => name) : [];
  return [...powersOf(type), ...own].filter((name) => name !== undefined);
}

/** As much of a shot as decides how it is fired. */
interface Firing {
  readonly attack: object;
  readonly weapon: { readonly type: string; readonly id?: string };
}

/** E2.25: the type whose table a shot uses. It is the weapon's own, but for a phaser at low power. */
export function typeOfShot({ attack, weapon: { type } }: Firing): string {
  const { mode } = ImpulseAttackFields.of(attack);
  if (!mode || !powersOf(type).length) return type;
  const power = fullTypeName(mode);
  return powersOf(type).includes(power) ? power : type;
}

/** The mode of its table that a shot is fired in: as ordered, or else as loaded, or else the first. */
export function modeOfShot(
  view: View,
  shot: Firing,
  table = tableOf(view, typeOfShot(shot)),
): Mode | undefined {
  const { attack, weapon } = shot;
  if (table.kind !== 'hit-or-miss') return undefined;
  const { mode } = ImpulseAttackFields.of(attack);
  const ordered = modeOf(table, mode);
  if (mode !== undefined && ordered?.name === mode) return ordered;
  if (!('ship' in attack) || weapon.id === undefined) return ordered;
  return modeOf(table, view.get(LoadedMode, { ship: String(attack.ship), weapon: weapon.id }));
}

/** The point at which a rule lengthens or shortens a shot. */
export const EffectiveRange = definePoint<ImpulseShot>('effective-range', {
  about: "The range that picks a hit number or a beam's column.",
  basis: 'true range',
  combine: wholeSum,
});

/** The point at which a rule makes a hit easier or harder. */
export const HitNumber = definePoint<ImpulseShot>('hit-number', {
  about: 'The most that the roll and the shift of a hit-or-miss weapon may come to.',
  basis: 'table',
});

/** The point at which a rule changes what a hit does. */
export const ShotDamage = definePoint<ImpulseShot>('shot-damage', {
  about: 'What a hit does, before shields.',
  basis: 'table',
  combine: wholeSum,
});

/** The point at which a rule changes what a hit close by does to its own firer. */
export const FeedbackDamage = definePoint<ImpulseShot>('feedback-damage', {
  about: 'What a hit close by does to its own firer, in a mode that feeds back.',
  basis: 'table',
  combine: wholeSum,
});

/** Replace this to resolve fire at some other time. */
export const HoldFire = defineStep<{ readonly side: string }>(
  'hold-fire',
  'What becomes of a fire order once it is declared. Usually it is sealed until the impulse ends.',
);

/** Act in this for the last things before fire. It follows all of `MomentEnding`. */
export const BeforeFire = definePhase<{ readonly impulse: number }>(
  'before-fire',
  'An impulse is ending, and its sealed fire resolves next.',
);

/** Act in this for what follows an impulse's fire, and counts when the battle is judged. */
export const AfterFire = definePhase<{ readonly impulse: number }>(
  'after-fire',
  "The impulse's fire, if it had any, has resolved.",
);

/** One resolution. With `pulses`, the PPDs that have yet to pulse in this impulse join it. */
export const ResolveFire = defineStep<{ readonly pulses: boolean }>(
  'resolve-fire',
  'Reveals the fire orders that are waiting and resolves them together: all rolls, then all damage.',
);

/** One shot that is about to be rolled. */
export interface PlannedShot extends Declaration {
  readonly weapon: string;
  /** For a pulse: which it is, from 1, and the shift that its wave lock was made under. */
  readonly pulse?: { readonly nth: number; readonly lockedUnder?: number | undefined };
  /** The shield that it strikes, or a pulse's two from a boundary. Absent, it is worked out then. */
  readonly shields?: readonly number[];
}

/** A shot that has been rolled, and the number of the event that judged it. */
export interface RolledShot extends Judgement {
  readonly attack: DeclaredAttack;
  readonly event: number;
}

/** The step that rolls one shot. */
export const RollShot = defineStep<PlannedShot, RolledShot>(
  'roll-shot',
  'Makes the hit roll of one weapon or one pulse. It does no damage.',
);

/** One hit on a unit's defences. */
export interface Blow extends Pick<combat.IncomingHit, 'ship' | 'source' | 'volley' | 'cause'> {
  readonly damage: number;
  /** The shield that it strikes, or `all` if it envelops. Absent, it goes straight to the armor. */
  readonly shield?: number | 'all' | undefined;
  /** The bearing that it comes from. Absent, no weapon is sheltered from it. */
  readonly bearing?: number | undefined;
}

/** Replace this to meet a hit from any side. To land one, use `landBlow`, which leads here. */
export const StrikeDefences = defineStep<Blow>(
  'strike-defences',
  'Takes one hit off shields and then armor, and passes the rest inside.',
);

/** The points of one hit that fall on one shield. */
export interface ShieldShare extends Pick<combat.IncomingHit, 'ship' | 'amount' | 'changedBy'> {
  readonly shield: number;
}

/** Replace this to put something in front of one shield. It gives what is left to strike it. */
export const ReachShield = defineStep<ShieldShare, ShieldShare>(
  'reach-shield',
  "One shield's share of a hit is about to strike it. Usually all of it does.",
);
