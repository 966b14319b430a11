import { BoxOf, combat, SizeClass, VesselProblems, watches } from 'enfilade/combat';
import { answer, defaulted, defineRule, type AnyRule } from 'enfilade/engine';
import { damageChart } from 'enfilade/mechanics/damage-chart';
import { electronicWarfare } from 'enfilade/mechanics/electronic-warfare';
import * as z from 'zod/mini';
import { unitQueries } from './unit-queries.ts';
import { Arrivals } from './arrivals.ts';
import { candidates } from './candidates.ts';
import { Advance, clock, Move } from './clock.ts';
import { LinksOf, ReachedOut, UnitHeld } from './contact.ts';
import { Damage, damageOrder } from './damage-order.ts';
import { damage } from './damage.ts';
import {
  DefencesStruck,
  FireHeld,
  ImpulseEnded,
  OrdersOpened,
  RunBegan,
  RunEnded,
  ShotJudged,
  UnitMoved,
  UnitsStepped,
} from './events.ts';
import {
  ImpulseAttackFields,
  ImpulseBuiltFields,
  ImpulseVesselFields,
  ImpulseWeaponFields,
  sizeClassOf,
  sizeProblems,
} from './fields.ts';
import { fire } from './fire.ts';
import { board, presentation } from './presentation.ts';
import { ImpulseRepairFields, repair } from './repair.ts';
import { resolution } from './resolution.ts';
import { shots } from './shots.ts';
import { smallTargets } from './small-targets.ts';
import { report } from './report.ts';
import { CurrentImpulse, FullStrengths, ImpulseVessels } from './state.ts';
import { weaponTable } from './table-schema.ts';
import { STANDARD_WEAPONS } from './tables.ts';
import {
  AfterFire,
  BeforeFire,
  EffectiveRange,
  FeedbackDamage,
  HitNumber,
  HoldFire,
  IsArmed,
  IsSmallTarget,
  LaunchOrder,
  LoadedMode,
  MayPlace,
  ReachShield,
  ResolveFire,
  RollShot,
  ShieldsDown,
  ShotDamage,
  StrikeDefences,
  tableOf,
  TablesInForce,
  UsualShield,
} from './tokens.ts';
import { topics } from './topics.ts';
import { RangeUntil, Stirred, until } from './until.ts';
import { fullTypeName, typeProblems } from './weapon-types.ts';

const LOW_POWER = 'A phaser fires at low power when "mode" names a lesser type of phaser.';

const definition = defineRule({
  id: 'impulse',
  version: '3.0.0',
  since: '0.1.0',
  marksUnits: true,
  migrations: [
    {
      from: '1.0.0',
      corrected: `Small targets have natural ECM, a pulse from a shield boundary falls on those two shields, a weapon that no longer bears holds its fire, only the referee names a shield, and in one hex the shield goes by who arrived last. ${LOW_POWER}`,
    },
    { from: '2.0.0', corrected: LOW_POWER },
  ],
  about: 'Hex combat in turns of 32 impulses, with sealed simultaneous fire.',
  stage: 'core',
  fills: 'ruleset',
  requires: [combat, damageChart, electronicWarfare],
  rolls: { hit: '1d6 or 2d6 for each shot, as its table says' },
  choices: { shield: 'The shield that fire strikes, where it faces more than one' },
  options: z.strictObject({
    weapons: defaulted(
      z.record(z.string(), weaponTable),
      {},
      'Weapon tables by type, which add to the standard ones or replace them.',
    ),
  }),
  // prettier-ignore
  defines: [
    ImpulseVesselFields, ImpulseWeaponFields, ImpulseAttackFields, Advance, Move, Damage,
    ImpulseBuiltFields, ImpulseRepairFields, RangeUntil, Stirred, ...watches.defines,
    ImpulseVessels, CurrentImpulse, FullStrengths, Arrivals,
    ImpulseEnded, UnitMoved, UnitsStepped, OrdersOpened, FireHeld,
    RunBegan, RunEnded, ShotJudged, DefencesStruck,
    MayPlace, TablesInForce, LaunchOrder, IsSmallTarget, EffectiveRange, HitNumber, ShotDamage,
    LoadedMode, FeedbackDamage,
    HoldFire, ResolveFire, RollShot, StrikeDefences, ReachShield, ...topics,
    UsualShield, IsArmed, BeforeFire, AfterFire, ShieldsDown, LinksOf, UnitHeld, ReachedOut,
  ],

  rules: ({ weapons }) => {
    const own = Object.entries(weapons).map(
      ([type, table]) => [fullTypeName(type), table] as const,
    );
    const tables = { ...STANDARD_WEAPONS, ...Object.fromEntries(own) };
    return [
      answer(TablesInForce, () => tables),
      answer(VesselProblems, (vessel, { ask }) => [
        ...sizeProblems(vessel),
        ...typeProblems(vessel, ask(TablesInForce, undefined)),
      ]),

      answer(BoxOf, (weapon, view) => {
        const { box, worth } = tableOf(view, weapon.type);
        return { kind: box, worth, bank: ImpulseWeaponFields.of(weapon).bank };
      }),
      answer(SizeClass, sizeClassOf),
      ...board,
      ...unitQueries,

      ...clock,
      ...until,
      ...fire,
      resolution,
      ...shots,
      ...smallTargets,
      ...damage,
      damageOrder,
      repair,
      ...report,
      ...candidates,
      ...presentation,
    ];
  },
});

/** The type of `impulse`, by which a plugin's declaration file refers to it. */
export type ImpulseModule = typeof definition & AnyRule;

/** Hex combat in turns of 32 impulses, with sealed simultaneous fire. */
export const impulse: ImpulseModule = definition;
