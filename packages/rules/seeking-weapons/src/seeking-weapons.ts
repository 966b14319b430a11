import { IsExpendable, VesselProblems, WarheadOf } from 'enfilade/combat';
import { answer, defineRule, WordFields } from 'enfilade/engine';
import { movement, OwnSpeed } from 'enfilade/rules/movement';
import { LaunchOrder } from 'enfilade/rulesets/impulse';
import { ending } from './ending.ts';
import { Launch, PlasmaHit, SeekerLaunched, SeekerStruck } from './events.ts';
import { isLauncher, isTube, LauncherFields, launcherProblems, warheadOf } from './fields.ts';
import { antiDrones, fireAtPlasma, ordersToSeekers, repairs } from './fire.ts';
import { flight } from './flight.ts';
import { launch } from './launch.ts';
import { presentation } from './presentation.ts';
import { candidates, standing } from './standing.ts';
import { flightOf, Flights } from './state.ts';
import { SeekerEcm, SeekerStrength, strength } from './strength.ts';

/** Drones and plasma torpedoes are launched, fly at their targets and hit, all by themselves. */
export const seekingWeapons = defineRule({
  id: 'seeking-weapons',
  version: '1.0.0',
  about: 'Drones and plasma torpedoes are launched, fly at their targets and hit.',
  requires: [movement],
  rolls: { hit: '1d6 for each seeker that hits through ECM' },
  choices: { shield: "The shield that a seeker launched in its target's hex strikes" },
  defines: [
    ...[LauncherFields, Launch, Flights, SeekerStrength, SeekerEcm],
    ...[SeekerLaunched, PlasmaHit, SeekerStruck],
  ],

  rules: (_, loading) => [
    ...presentation,
    answer(VesselProblems, launcherProblems),
    answer(WordFields, () => ['drones', 'rack', 'warhead']),
    answer(LaunchOrder, (weapon) => (isLauncher(weapon) ? Launch.id : undefined)),
    answer(WarheadOf, (weapon) => (isTube(weapon) ? warheadOf(weapon) : undefined)),
    answer(OwnSpeed, (vessel, view) => flightOf(view, vessel)?.speed),
    answer(IsExpendable, (vessel, view) => flightOf(view, vessel) && true),

    ...[...launch(loading), ...flight, ...strength, ...ending],
    ...[...fireAtPlasma, ...antiDrones, ...ordersToSeekers, repairs],
    ...[...standing, ...candidates],
  ],
});
