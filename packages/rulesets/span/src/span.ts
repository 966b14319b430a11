import { combat } from 'enfilade/combat';
import { defineRule } from 'enfilade/engine';
import { Damage, damage } from './damage.ts';
import { detail } from './detail.ts';
import {
  CountTaken,
  Deferred,
  GunneryTested,
  HelmAnswered,
  HelmOrdered,
  HitLanded,
  Immobilized,
  PilotingTested,
  VesselsMoved,
} from './events.ts';
import { SpanVesselFields, SpanWeaponFields } from './fields.ts';
import { fire } from './fire.ts';
import { gunnery } from './gunnery.ts';
import { Defer, initiative } from './initiative.ts';
import { EndRound, Helm, movement } from './movement.ts';
import { standing } from './standing.ts';
import { Round, SpanVessels } from './state.ts';
import {
  ApplyHit,
  ArmorValue,
  DamageHull,
  Drifts,
  GunneryTn,
  HitDamage,
  MayAct,
  MayEvade,
  PilotingTn,
  RollAttack,
  ShotCount,
} from './tokens.ts';

/** Combat in Rounds on an open plane, with 2D12 Tests. */
export const span = defineRule({
  id: 'span',
  version: '1.0.0',
  about: 'Combat in Rounds on an open plane, with 2D12 Tests.',
  stage: 'core',
  fills: 'ruleset',
  requires: [combat],
  rolls: { gunnery: '2d12 for each attack', piloting: "2d12 for each defender's Test" },
  defines: [
    ...[SpanVesselFields, SpanWeaponFields, SpanVessels, Round, Defer, Helm, EndRound, Damage],
    ...[CountTaken, Deferred, PilotingTested, GunneryTested, HitLanded, Immobilized],
    ...[HelmOrdered, HelmAnswered, VesselsMoved],
    ...[MayAct, MayEvade, Drifts, PilotingTn, GunneryTn, ShotCount, HitDamage, ArmorValue],
    ...[RollAttack, ApplyHit, DamageHull],
  ],
  rules: () => [fire, ...gunnery, ...damage, ...initiative, ...movement, ...detail, ...standing],
});
