import { defineEvent, optional, prose, say, type PayloadOf } from 'enfilade/engine';
import * as z from 'zod/mini';
import { changes, showChanges } from './changes.ts';
import { withFieldsOf } from './fields-of.ts';
import { shipName, weaponName } from './schemas.ts';
import { listed } from './words.ts';

const ship = shipName;
const weapon = weaponName;
const amount = z.int().check(z.gte(0));

/** The weapon that a hit came from. */
export const source = z.object({ ship, weapon });

/** A ship and one of its weapons. */
export type Source = Readonly<z.output<typeof source>>;

/** A vessel's attack as it goes ahead, with the fields that any module adds to attacks. */
export const declaredAttack = withFieldsOf(
  z.looseObject({
    order: z.string(),
    ship,
    target: ship,
    weapons: z.array(weapon),
  }),
  'attack',
);

/** Logged for each attack of an order that goes ahead. */
export const AttackDeclared = defineEvent('attack-declared', {
  about: 'A vessel commits weapons to a target. It carries the fields that modules add to attacks.',
  schema: declaredAttack,
  tell: ({ ship, target, weapons }) => say.quiet(`${ship} trains ${listed(weapons)} on ${target}.`),
});

/** An attack with its weapons settled. */
export type DeclaredAttack = PayloadOf<typeof AttackDeclared>;

/** Logged before the roll of each pulse of sustained fire, the first included. */
export const FireSustained = defineEvent('fire-sustained', {
  about: 'A weapon whose fire lasts several moments is about to deliver its next pulse.',
  schema: z.object({ ship, weapon, target: ship }),
  tell: ({ ship, weapon, target }) => say.quiet(`${ship}'s ${weapon} pulses at ${target}.`),
});

/** Logged for each weapon or vessel that an order goes ahead without. */
export const LeftOut = defineEvent('left-out', {
  about: 'A weapon or a whole vessel takes no part in an order that goes ahead.',
  schema: z.object({ ship, weapon: optional(weapon), rule: z.string(), reason: prose }),
  tell: ({ ship, weapon, reason }) =>
    say.note(`Left out, ${weapon === undefined ? ship : `${ship}'s ${weapon}`}: ${reason}`),
});

/** Emit this to hurt a vessel, under either ruleset. */
export const DamageDealt = defineEvent('damage-dealt', {
  about: 'Emit this to hurt a vessel past its armor and shields. The ruleset applies it.',
  schema: z.object({ ship, amount, reason: optional(prose) }),
  tell: ({ ship, amount, reason }) =>
    reason === undefined
      ? say.quiet(`${ship} takes ${amount} damage.`)
      : say.hit(`${ship} takes ${amount} damage from ${reason}.`),
});

/** Logged when hull points are lost. */
export const HullDamaged = defineEvent('hull-damaged', {
  about: 'Hull is lost: `amount` is what really came off.',
  schema: z.object({ ship, amount, left: amount }),
  tell: ({ ship, amount, left }) => say.loss(`${ship} loses ${amount} hull, leaving ${left}.`),
});

/** React to this to write a damage table. */
export const InternalDamage = defineEvent('internal-damage', {
  about: 'One hit has got inside a vessel, for a damage table to place.',
  schema: z.object({
    ship,
    amount,
    /** Hits on one vessel in one command that share this name are a volley. Absent, it is its own. */
    volley: optional(z.string()),
    source: optional(source),
    /** The vessel's weapons that face away from the hit. */
    sheltered: optional(z.array(weapon)),
  }),
  tell: ({ ship, amount, source }) =>
    say.quiet(
      `${amount} damage${source ? ` from ${source.ship}'s ${source.weapon}` : ''} gets inside ${ship}.`,
    ),
});

/** Emit this to destroy a weapon. */
export const WeaponDestroyed = defineEvent('weapon-destroyed', {
  about: 'A weapon is lost.',
  schema: z.object({ ship, weapon }),
  tell: ({ ship, weapon }) => say.loss(`${ship}'s ${weapon} is destroyed.`),
});

/** Emit this to change a weapon's fields. With a `reason`, the narration tells it. */
export const WeaponChanged = defineEvent('weapon-changed', {
  about: 'Emit this to replace some fields of a weapon.',
  schema: z.object({ ship, weapon, ...changes.shape, reason: optional(prose) }),
  tell: ({ ship, weapon, reason, ...changed }) => {
    const told = `${ship}'s ${weapon} now has ${showChanges(changed)}`;
    return reason === undefined ? say.quiet(`${told}.`) : `${told}: ${reason}.`;
  },
});

/** Logged when damage takes a vessel's last engine. */
export const EnginesLost = defineEvent('engines-lost', {
  about: 'A vessel that had engines has none left.',
  schema: z.object({ ship }),
  tell: ({ ship }) => say.loss(`${ship} has lost its last engine.`),
});

/** Emit this to destroy a vessel. */
export const VesselDestroyed = defineEvent('vessel-destroyed', {
  about: 'A vessel is destroyed.',
  schema: z.object({ ship }),
  tell: ({ ship }) => say.loss(`${ship} is destroyed.`),
});

/** Logged when a correction brings a vessel back. */
export const VesselRestored = defineEvent('vessel-restored', {
  about: 'The referee brings a destroyed vessel back.',
  schema: z.object({ ship }),
  tell: ({ ship }) => `${ship} is back in the battle.`,
});

/** Emit this to change a vessel's fields. */
export const VesselSet = defineEvent('vessel-set', {
  about: 'Fields of a vessel are replaced, changed entry by entry, or cleared.',
  schema: z.object({ ship, ...changes.shape, reason: optional(prose) }),
  tell: ({ ship, reason, ...changed }) =>
    `${ship} now has ${showChanges(changed)}${reason === undefined ? '' : `: ${reason}`}.`,
});

/** Emit this to give a vessel back something that it has lost. Its changes are made as it is logged. */
export const Repaired = defineEvent('repaired', {
  about:
    'A vessel gets back hull, a shield, boxes, a weapon or anything else, and its fields change.',
  schema: z.object({
    ship,
    kind: z.enum(['hull', 'shield', 'box', 'weapon', 'other']),
    /** Which one: a shield's number, a system's name or a weapon's id. */
    name: optional(z.string()),
    amount,
    /** For a weapon: its class on a damage chart. */
    box: optional(z.string()),
    ...changes.shape,
    fields: optional(changes.shape.fields),
  }),
  tell: ({ ship, kind, name = kind, amount }) => {
    if (kind === 'weapon') return `${ship}'s ${name} is repaired.`;
    return `${ship} gets back ${amount} ${kind === 'shield' ? 'on shield ' : ''}${name}.`;
  },
});

/** Logged when a repair gives an engine to a vessel that had none left. */
export const EnginesRestored = defineEvent('engines-restored', {
  about: 'A vessel that had no engine left has one again.',
  schema: z.object({ ship }),
  tell: ({ ship }) => `${ship} has an engine again.`,
});

/** Reduce this to forget what lasts one Round or turn. */
export const TurnEnded = defineEvent('turn-ended', {
  about: 'A Round or a turn is over.',
  schema: z.object({ turn: z.int(), called: z.string() }),
  tell: ({ turn, called }) => say.quiet(`${called} ${turn} is over.`),
});
