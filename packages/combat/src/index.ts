export * from './board.ts';
export * from './candidates.ts';
export { ClockMoved, FireSettled, MomentBeginning, MomentEnding } from './clock.ts';
export { FireSealed, MoveClock, SimultaneousFire, Tick } from './clock.ts';
export { asBuilt, builtOf, type Built } from './built.ts';
export { changedFields, entrywise, settled, type Changes } from './changes.ts';
export { combat, type CombatModule } from './combat.ts';
export * from './events.ts';
export * from './expendables.ts';
export { migrateFields, type FieldChange, type FieldMigration } from './field-migration.ts';
export { loadedFields } from './fields-of.ts';
export * from './fleet-events.ts';
export * from './fleet.ts';
export * from './forms.ts';
export { factsOf, measuresOf, showMeasures, strengthOf } from './measures.ts';
export { VesselMeasures, type VesselMeasure } from './measures.ts';
export * from './direct-fire.ts';
export { handleMove } from './handle-move.ts';
export { openPlane, squareBoard } from './layouts.ts';
export { movedBy, onBoard, type Layout } from './on-board.ts';
export { wholeTurns } from './whole-turns.ts';
export { HitLessened, HitRedirected, LandHit, lessenHit, redirectHit, TakeHit } from './hits.ts';
export { lessenVolley, type HitRule } from './hits.ts';
export * from './volleys.ts';
export { GuessSecrets, Tactics, Worth, type AdvisedOrder, type Intent } from './hints.ts';
export { HideVessel, RevealVessel } from './hiding.ts';
export { LaunchWeapon, MayLaunch, WarheadOf, WeaponLaunched, type Launching } from './launch.ts';
export { DisengageRange, LongestRange, MayWithdraw, VesselLeft } from './leaving.ts';
export { Remove, Surrender, Withdraw } from './leaving.ts';
export { nameOf } from './names.ts';
export { Add, AddVessel, numberedId } from './newcomers.ts';
export { damageHull, type HullHits } from './hull.ts';
export { AppliesModifier, ModifierFields, refereesModifier } from './modifier.ts';
export { declareAttacks, Muster } from './attacks.ts';
export type { Declaration, Mustered, Summons } from './attacks.ts';
export * from './ordered-hits.ts';
export { Correction, Fire } from './orders.ts';
export * from './outcome.ts';
export { AbandonBattle, endsBattle } from './abandoning.ts';
export { canEnd, endingAmong, lastTurnOf } from './ending.ts';
export * from './presentation.ts';
export { previewAttack, weaponOptions, type ShotPreview, type WeaponOption } from './preview.ts';
export { EntersHidden, expectedVessels, hideOnEntry, type Newcomer } from './roster.ts';
export { isReady, mustWait, ReadyEnded, SideReady } from './ready-sides.ts';
export { nameOfSeat, ReadyTakenBack, seatOf, type SideSeat } from './ready-sides.ts';
export { Ready, Unready } from './ready.ts';
export { PlayerFields, playerOf, playersOf, sideOfPlayer } from './players.ts';
export { attacking, borrowerOf, IsAttack, Lend, ShipLent } from './loans.ts';
export { cutToBuilt, neverBuilt, Repair, RepairForm, Repairs, type Mending } from './repair.ts';
export * from './schemas.ts';
export { defineShipState, withShips } from './ship-state.ts';
export type { HoldsShips, ShipEntries, ShipEntry } from './ship-state.ts';
export type { ShipState, ShipStateDefinition } from './ship-state.ts';
export * from './shots.ts';
export * from './sighting.ts';
export * from './report.ts';
export { couldFire, enemiesOf, weaponsNearestTo, weaponsThatBear } from './targets.ts';
export { countAsPlain, PlainMovement } from './long-ready.ts';
export { CarriedOver, PassingFields, survivorsOf } from './survivors.ts';
export * from './unit-queries.ts';
export {
  LOSS_KINDS,
  LossTaken,
  ShotFired,
  ShotRejudged,
  type FiredShot,
  type VesselLoss,
} from './topics.ts';
export * from './uses.ts';
export { MinorChange } from './long-ready.ts';
export { ReadyKept, ReadyUntil } from './ready-sides.ts';
export { readyInWords, UntilForm, UsualReady, wakeOn } from './until.ts';
export { watches, whyWoken } from './watches.ts';
export type { ReadyData, Waking, Watch } from './until.ts';
export { ActsAfter, seatsAwaited, sidesIn, waitingFor, whoseMove } from './waiting.ts';
export * from './words.ts';
export { defineGoal, GoalForm, type GoalKind, type GoalRule } from './goals.ts';
