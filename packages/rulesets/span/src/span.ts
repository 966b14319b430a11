import { combat } from 'enfilade/combat';
import { defineRule, type AnyRule } from 'enfilade/engine';
import { candidates } from './candidates.ts';
import { Damage, damage } from './damage.ts';
import { unitQueries } from './unit-queries.ts';
import {
  CountGivenUp,
  CountPassed,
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
import { gunnery, shots } from './gunnery.ts';
import { holding, Pass } from './holding.ts';
import { Defer, initiative } from './initiative.ts';
import { EndRound, Helm, movement } from './movement.ts';
import { presentation } from './presentation.ts';
import { report } from './report.ts';
import { GivenRatings, Round, SpanVessels } from './state.ts';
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

const definition = defineRule({
  id: 'span',
  version: '3.0.0',
  since: '0.1.0',
  marksUnits: true,
  migrations: [
    {
      from: '1.0.0',
      corrected: "A side may not attack while another side's vessel holds a higher count.",
    },
    {
      from: '2.0.0',
      corrected: "A Piloting roll that is left to the table is asked of the target's side.",
    },
  ],
  about: 'Combat in Rounds on an open plane, with 2D12 Tests.',
  stage: 'core',
  fills: 'ruleset',
  requires: [combat],
  rolls: { gunnery: '2d12 for each attack', piloting: "2d12 for each defender's Test" },
  // prettier-ignore
  defines: [
    SpanVesselFields, SpanWeaponFields, SpanVessels, Round, GivenRatings, Defer, Pass, Helm,
    EndRound, Damage,
    CountTaken, Deferred, PilotingTested, GunneryTested, HitLanded, Immobilized,
    CountPassed, CountGivenUp, HelmOrdered, HelmAnswered, VesselsMoved,
    MayAct, MayEvade, Drifts, PilotingTn, GunneryTn, ShotCount, HitDamage, ArmorValue,
    RollAttack, ApplyHit, DamageHull, shots,
  ],
  rules: () =>
    [
      fire,
      gunnery,
      damage,
      initiative,
      holding,
      movement,
      unitQueries,
      report,
      candidates,
      presentation,
    ].flat(),
});

/** The type of `span`, by which a plugin's declaration file refers to it. */
export type SpanModule = typeof definition & AnyRule;

/** Combat in Rounds on an open plane, with 2D12 Tests. */
export const span: SpanModule = definition;
