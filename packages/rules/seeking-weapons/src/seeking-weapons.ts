import { IsAttack, IsExpendable, VesselProblems, WarheadOf } from 'enfilade/combat';
import { answer, defineRule, guard, type AnyRule } from 'enfilade/engine';
import { movement, OwnSpeed } from 'enfilade/rules/movement';
import { LaunchOrder } from 'enfilade/rulesets/impulse';
import { ending } from './ending.ts';
import {
  Launch,
  PlasmaFedBack,
  PlasmaHit,
  PlasmaKept,
  SeekerHeldOff,
  SeekerLaunched,
  SeekerRetargeted,
  SeekerStruck,
} from './events.ts';
import { isLauncher, isTube, LauncherFields, launcherProblems, warheadOf } from './fields.ts';
import { antiDrones, fireAtPlasma, ordersToSeekers, repairs } from './fire.ts';
import { flight } from './flight.ts';
import { GuidanceRange, scanners } from './guidance.ts';
import { homing } from './homing.ts';
import { launch } from './launch.ts';
import { LostTubes, lostTubes } from './lost-tubes.ts';
import { pursuit } from './pursuit.ts';
import { candidates, report } from './report.ts';
import { settingOut } from './setting-out.ts';
import { flightOf, Flights } from './state.ts';
import { SeekerEcm, SeekerStrength, strength } from './strength.ts';
import { tactics } from './tactics.ts';
import { targets } from './targets.ts';
import { ChooseTarget, LaunchSeeker, MaySeek, RetargetSeeker, SeekerCourse } from './tokens.ts';
import { typesOf } from './types.ts';
import { SeekerUntil, until } from './until.ts';

const definition = defineRule({
  id: 'seeking-weapons',
  version: '2.0.0',
  since: '0.2.0',
  marksUnits: true,
  migrations: [
    {
      from: '1.0.0',
      corrected:
        "A fixed tube launches dead ahead (FP1.312), a drone is guided only within 35 hexes (F3.31), a lost tube keeps its plasma for 8 impulses (FP1.7), plasma launched in its target's hex feeds back (FP1.86), and a seeker keeps its target from withdrawing (C7.22) or winning (C7.53).",
    },
  ],
  about: 'Drones and plasma torpedoes are launched, fly at their targets and hit.',
  requires: [movement],
  rolls: { hit: '1d6 for each seeker that hits through ECM' },
  choices: { shield: "The shield that a seeker launched in its target's hex strikes" },
  defines: [
    LauncherFields,
    SeekerUntil,
    Launch,
    Flights,
    LostTubes,
    SeekerStrength,
    SeekerEcm,
    GuidanceRange,
    LaunchSeeker,
    ChooseTarget,
    RetargetSeeker,
    SeekerCourse,
    MaySeek,
    SeekerLaunched,
    SeekerRetargeted,
    SeekerHeldOff,
    PlasmaHit,
    SeekerStruck,
    PlasmaFedBack,
    PlasmaKept,
  ],

  rules: (_, loading) => {
    const types = typesOf(loading);
    return [
      answer(VesselProblems, (vessel) => launcherProblems(types, vessel)),
      answer(LaunchOrder, (weapon) => (isLauncher(weapon) ? Launch.id : undefined)),
      answer(WarheadOf, (weapon) =>
        isTube(weapon) ? types.get(warheadOf(weapon))?.plasma?.armsAs : undefined,
      ),
      answer(OwnSpeed, (vessel, view) => flightOf(view, vessel)?.speed),
      answer(IsExpendable, (vessel, view) => flightOf(view, vessel) && true),

      ...launch,
      ...settingOut(types, loading),
      ...targets,
      homing,
      ...flight,
      ...strength,
      ...ending,
      scanners,
      lostTubes,
      pursuit,
      ...until,
      answer(IsAttack, (order) => order === Launch.id || undefined),
      ...fireAtPlasma,
      ...antiDrones,
      ...ordersToSeekers,
      repairs,
      ...report,
      ...candidates,
      tactics,
      guard([SeekerRetargeted, SeekerHeldOff, PlasmaHit, PlasmaKept]),
    ];
  },
});

/** The type of `seekingWeapons`, by which a plugin's declaration file refers to it. */
export type SeekingWeaponsModule = typeof definition & AnyRule;

/** Drones and plasma torpedoes are launched, fly at their targets and hit, all by themselves. */
export const seekingWeapons: SeekingWeaponsModule = definition;
