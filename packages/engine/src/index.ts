// Writing a rule module
export { AfterOrder, BeforeOrder, OptionProblems, type FinishedOrder } from './plugin/built-in.ts';
export { CameToNothing, SecretOf, SetupProblems, SetupSecrets, SideOf } from './plugin/built-in.ts';
export { PlayersFor, PlayerSides, type Duty } from './plugin/built-in.ts';
export { combine } from './plugin/combine.ts';
export type { Context, Dice, Objection, Path, View, Label, Whom } from './plugin/context.ts';
export * from './plugin/events.ts';
export * from './plugin/forms.ts';
export type { Frozen } from './plugin/frozen.ts';
export * from './plugin/hooks.ts';
export * from './plugin/orders.ts';
export type * from './plugin/output.ts';
export { pace } from './plugin/pace.ts';
export * from './plugin/phases.ts';
export * from './plugin/points.ts';
export * from './plugin/queries.ts';
export * from './plugin/rule.ts';
export * from './plugin/schemas.ts';
export * from './plugin/state.ts';
export { defineStep, type AnyStep, type Step } from './plugin/steps.ts';
export * from './plugin/telling.ts';
export { countAs, defineTopic, type Happening, type Reading, type Topic } from './plugin/topics.ts';
export type * from './plugin/vocabulary.ts';
export { mention } from './units/marks.ts';
export { ExpectedUnits, HiddenUnits, UnitNames, WordFields } from './units/queries.ts';
export { byPurpose, grouped } from './grouped.ts';
export { byId } from 'enfilade/reducer';

// Playing a battle
export type { Battle } from './battle/battle.ts';
export { createBattle, loadBattle, type BattleOptions, type LoadOptions } from './battle/create.ts';
export type { DiceOptions, TermsOptions } from './battle/terms.ts';
export type { ForkOptions } from './battle/fork.ts';
export { Follower, openView } from './battle/follower.ts';
export type { Live } from './battle/live.ts';
export type * from './battle/outcome.ts';
export { reseed } from './battle/reseed.ts';
export { exportLog, type SideView } from './views/side-view.ts';
export type { Simulator, Trial } from './battle/simulator.ts';
export type { Choices } from './questions/chooser.ts';
export type { Rolls } from './dice/roller.ts';
export { parseDice, type DiceSpec } from './dice/notation.ts';
export { derivedSeed, freshSeed } from './dice/secret.ts';
export { seededDice, type DiceSource, type RollWanted } from './dice/sources.ts';
export { RuleError } from './resolve/failure.ts';
export type { Consultation, Failure, Fault, Invalid, Moot } from './resolve/failure.ts';
export type { Refused, Tracer } from './resolve/failure.ts';
export { mayAnswer, SPECTATOR, type Sender } from './resolve/permission.ts';
export type { ParsedOrder } from './resolve/parse-order.ts';
export { LIMITS } from './limits.ts';

// Reading a saved one
export { firstMismatch, type Mismatch } from './battle/mismatch.ts';
export type { Missing } from './battle/periods.ts';
export { explain, reckoningsIn, type Link } from './battle/explain.ts';
export { openReplay } from './battle/replay.ts';
export type { Located, LogSource, Passage, Replay, Snapshot, Waiting } from './battle/replay.ts';
export type { Difference } from './verify/differences.ts';
export { verify, type Verdict } from './verify/verify.ts';
export { isData, isLogError, LogError } from 'enfilade/event-log';
export type { Command, Data, Entry, LoggedEvent, LoggedRoll, SentOrder } from 'enfilade/event-log';
export type { Asked, ChoiceRequest, LoggedChoice, Option, RollRequest } from 'enfilade/event-log';

// Checking what users write
export {
  isSetupError,
  problemsIn,
  SetupError,
  showProblem,
  type Problem,
} from './load/problems.ts';
export type { Module } from './load/module.ts';
export { Rulebook, type LoadedOrder } from './load/rulebook.ts';
export { describeSchema, type SchemaDescription, type ValueKind } from './load/describe-schema.ts';
export { composed, flagIn, folded, Speller } from './load/spelling.ts';
export { nearest, suggest } from './load/suggest.ts';
