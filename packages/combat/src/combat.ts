import {
  answer,
  countAs,
  defineRule,
  provide,
  SetupProblems,
  SideOf,
  when,
  type Output,
  type View,
  type AnyRule,
} from 'enfilade/engine';
import { abandoning, abandoningTokens } from './abandoning.ts';
import * as board from './board.ts';
import { Candidates, IsLeftToReferee } from './candidates.ts';
import { clock, clockTokens } from './clock.ts';
import { VesselsAsBuilt } from './built.ts';
import { corrections } from './corrections.ts';
import * as events from './events.ts';
import { IsExpendable } from './expendables.ts';
import { FormFields } from './fields-of.ts';
import * as fleet from './fleet-events.ts';
import { isFighting, vesselOf } from './fleet.ts';
import { AttackForm, BuiltForm, Ships, VesselForm, VesselProblems, WeaponForm } from './forms.ts';
import { hiding, hidingTokens } from './hiding.ts';
import { GuessSecrets, Tactics, Worth } from './hints.ts';
import { launch, launchTokens } from './launch.ts';
import { leaving, leavingTokens } from './leaving.ts';
import { loans, loanTokens } from './loans.ts';
import { hullMeasure, VesselMeasures } from './measures.ts';
import { HitLessened, HitRedirected, hits, LandHit, TakeHit } from './hits.ts';
import { AppliesModifier, ModifierFields, modifiers } from './modifier.ts';
import { Muster, muster } from './attacks.ts';
import { naming, ShipNames } from './names.ts';
import { Add, AddVessel, newcomers } from './newcomers.ts';
import { HitForm, HitOrdered, MayOrderHit } from './ordered-hits.ts';
import { Correction, Fire } from './orders.ts';
import { BattleOutcome, VictoryProgress } from './outcome.ts';
import { Forecast, forecast } from './preview.ts';
import { EntersHidden, entrance, Roster, shipsIn } from './roster.ts';
import { anyVessel, players, playerTokens } from './players.ts';
import * as shown from './presentation.ts';
import { ready, readyTokens } from './ready.ts';
import { Repair, repair, RepairForm, Repairs } from './repair.ts';
import { IsLost, MayAttack, MayFire, Shift, ShotForecast } from './shots.ts';
import {
  Clock,
  Conditions,
  Facts,
  OrderDue,
  Readiness,
  Sheet,
  Surroundings,
  VesselReport,
  WeaponReport,
} from './report.ts';
import { candidates } from './targets.ts';
import { CarriedOver, PassingFields } from './survivors.ts';
import {
  BoxOf,
  DeliveryOf,
  Exposure,
  MayChangeAgain,
  MayMove,
  OffBow,
  ReadyShot,
  SensorRating,
  SIZE_CLASS,
  SizeClass,
  TrueRange,
  WeakSide,
} from './unit-queries.ts';
import { losses, LossTaken, ShotFired, ShotRejudged } from './topics.ts';
import { MeetVolley } from './volleys.ts';
import { missedNewcomers } from './missed-newcomers.ts';

function destroyIfHulled({ ship }: { readonly ship: string }, view: View): Output {
  const { hull, destroyed } = vesselOf(view, ship);
  return hull === 0 && !destroyed ? events.VesselDestroyed({ ship }) : undefined;
}

const SINCE_2 =
  'No ship withdraws while a seeker is after it that could still arrive (C7.22). A standing "ready" that ends in secret still stands for the other sides, and one lapses at what all can see of a secret order. A side gives no rolls but its own. A word that only matches the id of a hidden ship is not taken for it.';

const definition = defineRule({
  id: 'combat',
  version: '3.0.0',
  since: '0.1.0',
  marksUnits: true,
  migrations: [
    {
      from: '1.0.0',
      corrected: `A "set" of systems changes only those named, and every change to a vessel is checked as the setup is. ${SINCE_2}`,
    },
    { from: '2.0.0', corrected: SINCE_2 },
  ],
  about: 'What the rulesets share: vessels, weapons, attacks and damage.',
  stage: 'core',
  needs: ['ruleset'],
  opening: (setup) => shipsIn(setup).map((vessel) => entrance({ vessel }, 1)),
  // prettier-ignore
  defines: [
    board.BoardInPlay, board.PlaceAt, board.PointOfPlace, board.VesselFigure, board.CourseAhead,
    board.OrderToward, board.BoardEdge, board.IsPlaceField, board.WeaponReach, board.MapMarkers,
    board.MapTies, shown.WeaponNotes, shown.SheetPanels, shown.SheetOptions, shown.OrderChances,
    shown.SheetPickers, shown.DamageOrder, shown.Illustrations,
    fleet.VesselArrived, fleet.VesselExpected, fleet.VesselHidden, fleet.VesselRevealed,
    fleet.VesselSpent, fleet.VesselSurrendered, fleet.VesselTracked, fleet.VesselWithdrawn,
    Roster, EntersHidden, ShipNames, ...hidingTokens,
    Add, AddVessel, ...leavingTokens,
    countAs(fleet.VesselArrived, EntersHidden, ({ vessel, hidden }) =>
      hidden ? { ship: vessel.id } : undefined,
    ),
    ...clockTokens, ...readyTokens, ...playerTokens, ...loanTokens, BattleOutcome, VictoryProgress,
    ...abandoningTokens,
    Ships, VesselForm, WeaponForm, AttackForm, Fire, Correction, VesselProblems,
    events.AttackDeclared, events.FireSustained, events.LeftOut,
    events.DamageDealt, events.HullDamaged,
    events.InternalDamage, events.WeaponDestroyed, events.WeaponChanged, events.EnginesLost,
    events.VesselDestroyed, events.VesselRestored, events.VesselSet, events.TurnEnded,
    MayFire, MayAttack, Shift, Muster, IsLost, Forecast, ShotForecast,
    ShotFired, ShotRejudged, LossTaken, ...losses, LandHit, TakeHit, HitRedirected, HitLessened,
    Repair, RepairForm, Repairs, events.Repaired, events.EnginesRestored,
    BuiltForm, FormFields, VesselsAsBuilt, CarriedOver, PassingFields,
    ModifierFields, AppliesModifier, MeetVolley,
    HitForm, HitOrdered, MayOrderHit, ReadyShot,
    TrueRange, OffBow, Exposure, DeliveryOf, SizeClass, SensorRating, MayChangeAgain, MayMove, BoxOf,
    Clock, Readiness, OrderDue, VesselReport, WeaponReport, Facts, Conditions, Sheet, Surroundings,
    ...launchTokens, IsExpendable, Candidates, IsLeftToReferee, VesselMeasures, WeakSide,
    Worth, Tactics, GuessSecrets,
  ],
  rules: (_, loading) => [
    ...corrections(loading),
    ...candidates,
    ...hits,
    launch,
    ...newcomers(loading),
    ...missedNewcomers(loading),
    ...leaving,
    ...hiding(loading),
    naming(loading),
    ...modifiers,
    ...repair,
    answer(FormFields, () => loading.fieldsOf),
    provide(Muster, muster),
    provide(Forecast, forecast),
    ...clock,
    ...abandoning,
    ...ready(loading),
    ...players,
    ...loans,
    provide(ReadyShot, () => undefined),
    provide(IsLost, ({ vessel, weapon }) => (weapon ? weapon.destroyed : !isFighting(vessel))),
    hullMeasure,
    provide(GuessSecrets, () => undefined),
    answer(
      IsExpendable,
      (vessel, { get }) => get(SizeClass, vessel) === SIZE_CLASS.seekingWeapon || undefined,
    ),
    answer(SideOf, (id, view) => anyVessel(view, id)?.side),
    answer(SetupProblems, (setup, { get }) =>
      shipsIn(setup).flatMap((vessel, at) =>
        get(VesselProblems, vessel).map(({ path, message }) => ({
          path: ['ships', at, ...path],
          message,
        })),
      ),
    ),
    when(events.HullDamaged, destroyIfHulled),
    when(events.VesselSet, destroyIfHulled),
  ],
});

/** The type of `combat`, by which a plugin's declaration file refers to it. */
export type CombatModule = typeof definition & AnyRule;

/** What the rulesets share, so that a rule written against it runs under any of them. */
export const combat: CombatModule = definition;
