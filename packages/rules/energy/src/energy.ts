import {
  AttackDeclared,
  countAsPlain,
  LossTaken,
  MayFire,
  MayLaunch,
  MomentEnding,
  Repaired,
  vesselOf,
  VesselSet,
  VesselSurrendered,
  WeaponChanged,
  WeaponLaunched,
} from 'enfilade/combat';
import {
  answer,
  defaulted,
  defineRule,
  during,
  guard,
  handle,
  modify,
  provide,
  replace,
  veto,
  when,
  type AnyRule,
} from 'enfilade/engine';
import { ControlLost } from 'enfilade/mechanics/damage-chart';
import {
  ChooseSpeed,
  MayHaveSpeed,
  MayTurn,
  movement,
  OrderSpeed,
  speedsAreFixed,
} from 'enfilade/rules/movement';
import {
  FeedbackDamage,
  IsArmed,
  LoadedMode,
  ShotDamage,
  ShotJudged,
} from 'enfilade/rulesets/impulse';
import * as z from 'zod/mini';
import { AddedLines, linesAmong, restartArming } from './added-lines.ts';
import { allocate, allocateByDefault, speedPaidFor } from './allocation.ts';
import { cannotPay, payBill } from './bills.ts';
import { candidates } from './candidates.ts';
import { EnergyAllocated, EnergyChanged } from './events.ts';
import { announceAllocated, dropWithControl, payForEw } from './ew.ts';
import { guesses, SeenSpent } from './guesses.ts';
import { comeBackEmpty, handOver, spill } from './losses.ts';
import { Allocate, AllocationForm } from './order.ts';
import { partialDamage, partialFeedback } from './overloads.ts';
import { needsEnergy } from './plant.ts';
import { lacksUpkeep, tooLate } from './refusals.ts';
import { reinforcement } from './reinforcement.ts';
import { report } from './report.ts';
import { takeDefaults } from './spending.ts';
import { Accounts, StartsCold } from './state.ts';
import { tactics } from './tactics.ts';
import {
  AddReinforcement,
  BatteriesGiveWarp,
  EnergyInHand,
  MayPay,
  PayEnergy,
  RestartArming,
  TakeDefaults,
} from './tokens.ts';
import {
  cannotLaunch,
  hasLastPayment,
  lacksEnergy,
  loadedMode,
  spend,
  wrongMode,
} from './weapons.ts';

const definition = defineRule({
  id: 'energy',
  version: '2.0.0',
  since: '0.2.0',
  marksUnits: true,
  migrations: [
    {
      from: '1.0.0',
      corrected:
        'One hex at any speed may be paid from impulse, a photon takes its overload in either turn of arming, an order with no mode fires each weapon as it is loaded, and a plasma R is delayed by default and is lost if finished and not launched.',
    },
  ],
  about: 'Ships pay for speed, weapons, reinforcement and EW out of the power of their boxes.',
  requires: [movement],
  options: z.strictObject({
    status: defaulted(
      z.enum(['ready', 'cold']),
      'ready',
      'With cold, ships start with empty capacitors and no payment made on any weapon.',
    ),
  }),
  defines: [
    Allocate,
    AllocationForm,
    EnergyAllocated,
    EnergyChanged,
    Accounts,
    SeenSpent,
    StartsCold,
    AddedLines,
    AddReinforcement,
    BatteriesGiveWarp,
    EnergyInHand,
    MayPay,
    PayEnergy,
    RestartArming,
    TakeDefaults,
    // A side need not stop for its own bookkeeping.
    ...countAsPlain(EnergyAllocated, EnergyChanged),
  ],

  rules: ({ status }, { tokens }) => [
    guard([EnergyAllocated]),
    // 2: a ship that cannot pay its upkeep cannot turn. Nor can it fire, launch or spend, below.
    veto(MayTurn, (vessel, view) => lacksUpkeep(view, vessel, 'turn')),

    // 3 and 5: a ship allocates once, on impulse 1. The order `speed` is short for that.
    handle(Allocate, allocate),
    veto(MayHaveSpeed, ({ vessel }, view) =>
      needsEnergy(view, vessel) ? tooLate(view, vessel) : undefined,
    ),
    replace(OrderSpeed, (order, context, original) =>
      needsEnergy(context, vesselOf(context, order.ship))
        ? allocate({ ship: order.ship, speed: order.to, ...order.plan }, context)
        : original(order),
    ),
    during(MomentEnding, (_, view) => (speedsAreFixed(view) ? undefined : announceAllocated(view))),

    // 4: one that has not allocated when it first fires, or when speeds are fixed, gets the defaults.
    allocateByDefault,
    when(AttackDeclared, ({ ship }, view) => takeDefaults(view, vesselOf(view, ship))),
    replace(ChooseSpeed, (asked, view, original) => {
      const vessel = vesselOf(view, asked.ship);
      return needsEnergy(view, vessel) ? speedPaidFor(view, vessel) : original(asked);
    }),

    // 6, 7 and 12: a phaser needs charge. A heavy weapon must be armed, and fires as it is loaded.
    veto(MayFire, (shot, view) => lacksEnergy(view, shot) ?? wrongMode(shot, view)),
    veto(MayLaunch, cannotLaunch),
    answer(IsArmed, hasLastPayment),
    answer(LoadedMode, loadedMode),
    // A shot pays when it resolves, and a run of pulses only with its first.
    when(ShotJudged, (shot, view) =>
      (shot.pulse?.nth ?? 1) === 1 ? spend(shot, view) : undefined,
    ),
    when(WeaponLaunched, spend),

    // 8: capacitors start full and weapons owe one payment, unless the ships start cold.
    answer(StartsCold, () => status === 'cold' || undefined),

    // 9: damage takes general reinforcement, then specific, then the shield.
    ...reinforcement,

    // 10: EW costs 1 a point, and an uncontrolled ship has none.
    payForEw,
    when(ControlLost, dropWithControl),
    when(VesselSet, dropWithControl),

    // 11: a photon with part of its overload does less damage, and feeds less back.
    modify(ShotDamage, partialDamage),
    modify(FeedbackDamage, partialFeedback),

    // 1 and 6: charge is lost with the batteries and phasers that held it.
    when(LossTaken, (loss, view) =>
      loss.kind === 'weapon' || loss.name === 'battery' ? spill(loss, view) : undefined,
    ),
    when(VesselSet, spill),
    when(WeaponChanged, spill),
    when(Repaired, comeBackEmpty),

    // Other modules add lines to the form. They pay in mid-turn as EW and a delayed plasma do.
    linesAmong(tokens),
    provide(RestartArming, restartArming),
    veto(MayPay, cannotPay),
    provide(PayEnergy, payBill),

    // A ship's energy is its side's secret, and changes sides with it.
    when(VesselSet, ({ ship, fields }, view) =>
      'side' in fields ? handOver(view, ship) : undefined,
    ),
    when(VesselSurrendered, ({ ship, to }, view) => (to ? handOver(view, ship) : undefined)),

    ...report,
    ...candidates,
    ...tactics,
    guesses,
  ],
});

/** The type of `energy`, by which a plugin's declaration file refers to it. */
export type EnergyModule = typeof definition & AnyRule;

/** Ships pay for speed, weapons, reinforcement and EW out of the power that their boxes give. */
export const energy: EnergyModule = definition;
