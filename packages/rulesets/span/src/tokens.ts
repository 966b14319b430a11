import * as combat from 'enfilade/combat';
import type {
  Declaration,
  Engagement,
  IncomingHit,
  ProposedShot,
  Shot,
  Source,
} from 'enfilade/combat';
import {
  combine,
  defineCheck,
  definePoint,
  defineQuery,
  defineStep,
  wholeSum,
  type Reckoning,
} from 'enfilade/engine';
import type { Judgement } from './events.ts';
import type { SpanVessel } from './fields.ts';

/** One weapon's part in an attack, under `span`. */
export type SpanShot = Shot<SpanVessel>;

/** The check of `combat`, typed for the vessels of `span`. */
export const MayFire = defineCheck<ProposedShot<SpanVessel>>(combat.MayFire.id);

/** The check of `combat`, typed for the vessels of `span`. */
export const MayAttack = defineCheck<Engagement<SpanVessel>>(combat.MayAttack.id);

/** Veto this to keep a vessel from attacking at a count. */
export const MayAct = defineCheck<{
  readonly vessel: SpanVessel;
  readonly count: number;
  /** Asks whether it could once its turn had come, whoever holds a higher count now. */
  readonly inTurn?: boolean;
}>('may-act', 'Whether a vessel may attack at a count.');

/** Veto this to deny a target its pilot's Test. */
export const MayEvade = defineCheck<SpanShot>(
  'may-evade',
  "Whether the target's pilot makes a defensive Test.",
);

/** Answer `true` to keep a vessel moving along its heading although it is not under way. */
export const Drifts = defineQuery<SpanVessel, true>(
  'drifts',
  'Whether a vessel that is not under way moves along its heading all the same.',
).combinedBy(combine.any);

/** Modify this to help or hinder a defending pilot. */
export const PilotingTn = definePoint<SpanShot>('piloting-tn', {
  about: "The Target Number of the target's defensive Test.",
  basis: 'piloting',
});

/** `evasion` is the degrees of the defender's Test. */
export const GunneryTn = definePoint<SpanShot & { readonly evasion: number }>('gunnery-tn', {
  about: 'The Target Number of a Gunnery Test.',
  basis: 'gunnery',
});

/** Modify this to make a weapon fire more than once. */
export const ShotCount = definePoint<SpanShot>('shot-count', {
  about: 'How many attacks a weapon makes when it fires.',
  basis: 'shots',
  combine: wholeSum,
});

/** Modify this to change what a hit does. */
export const HitDamage = definePoint<SpanShot & { readonly degrees: number }>('hit-damage', {
  about: "What a hit does before armor. Modifiers come after the weapon's cap.",
  basis: 'weapon',
  combine: wholeSum,
});

/** `source` is absent when no single weapon is behind the damage. */
export const ArmorValue = definePoint<{
  readonly target: SpanVessel;
  readonly source?: Source | undefined;
}>('armor-value', { about: 'The AV that comes off a hit.', basis: 'armor', combine: wholeSum });

/** One attack that is about to be rolled. */
export interface PlannedAttack extends Declaration {
  readonly weapon: string;
  /** Which of the weapon's shots this is, from 1, and of how many. */
  readonly nth: number;
  readonly of: Reckoning;
  /** The same roll, judged anew. The step then rolls nothing, and gives this. */
  readonly rejudged?: RolledAttack;
}

/** An attack that has been rolled, and the number of the event that judged it. */
export interface RolledAttack extends Judgement {
  readonly attack: Declaration['attack'];
  readonly event: number;
  /** What the usual procedure was given, so that the step can be run again on the same roll. */
  readonly planned?: PlannedAttack;
}

/** Run this to roll one attack, and land it later. */
export const RollAttack = defineStep<PlannedAttack, RolledAttack>(
  'roll-attack',
  "Makes the target's Piloting Test and then the Gunnery Test. It does no damage.",
);

/** Damage from one weapon, or from something else. */
export type Hit = Pick<IncomingHit, 'amount' | 'source'>;

/** Damage to one vessel. All that names the same `volley` in one command is one volley. */
export type Harm = Pick<IncomingHit, 'ship' | 'volley'>;

/** A hit on its way to a vessel's AV. */
export interface SpanHit extends IncomingHit {
  /** If it comes as far as this ship's AV, it is put in `hits`, for its sender to land with others. */
  readonly together?: { readonly ship: string; readonly hits: SpanHit[] };
}

/** Replace this to change how a hit meets AV. To land one, run `LandHit`, which leads here. */
export const ApplyHit = defineStep<SpanHit>(
  'apply-hit',
  "Takes the target's AV off one hit, and the rest off its hull.",
);

/** The last step of a hit, or of a salvo's hits together. */
export const DamageHull = defineStep<combat.HullHits>(
  'damage-hull',
  'Takes hits off the hull as one amount, and passes each on to any damage table.',
);
