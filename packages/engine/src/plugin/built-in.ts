import type { Data, SentOrder, SecretPart } from 'enfilade/event-log';
import * as z from 'zod/mini';
import type { Problem } from '../load/problems.ts';
import { ExpectedUnits, HiddenUnits, UnitNames, WordFields } from '../units/queries.ts';
import { combine } from './combine.ts';
import { defineEvent } from './events.ts';
import { definePhase } from './phases.ts';
import { defineQuery } from './queries.ts';
import { say } from './telling.ts';

/** The engine asks this to learn whether a side may give an order. */
export const SideOf = defineQuery<string, string>(
  'side-of',
  'The side that a unit belongs to.',
).combinedBy(combine.first);

/** The engine asks this to learn which side a player speaks for. */
export const PlayerSides = defineQuery<void, ReadonlyMap<string, string>>(
  'player-sides',
  'By name, the side of each player that the battle has had.',
).combinedBy(combine.first);

/** A unit, with the order that it is given, if any, and all the units that share in that. */
export interface Duty {
  readonly unit: string;
  readonly order?: string | undefined;
  readonly units?: readonly string[] | undefined;
}

/** The engine asks this to learn whether a player may give an order, or answer a question. */
export const PlayersFor = defineQuery<Duty, readonly string[]>(
  'players-for',
  'The players who may give a unit that order, and answer for it.',
).combinedBy(combine.list);

/** Asked before a battle starts, for mistakes that only a module's options bring to light. */
export const SetupProblems = defineQuery<Data, readonly Problem[]>(
  'setup-problems',
  'What is wrong with the setup, beyond what its schema finds. There is no state to read yet.',
).combinedBy(combine.list);

/** Asked of a module as it joins a battle, at the start or in a fork. Paths are within its options. */
export const OptionProblems = defineQuery<void, readonly Problem[]>(
  'option-problems',
  "What is wrong with a module's options for the battle as it stands, such as a ship that it lacks.",
).combinedBy(combine.list);

/** Asked before a battle starts. What it names is left out of every other side's view. */
export const SetupSecrets = defineQuery<Data, readonly SecretPart[]>(
  'setup-secrets',
  'The parts of the setup that only one side may see. There is no state to read yet.',
).combinedBy(combine.list);

/** Asked of each event that its emitter has left open, just before it is folded. */
export const SecretOf = defineQuery<{ readonly type: string; readonly data: Data }, string>(
  'secret-of',
  'The only side that may see an event, if it must be kept from the others.',
).combinedBy(combine.first);

/** Logged in place of an order that its side's view allowed, but the hidden truth did not. */
export const CameToNothing = defineEvent('came-to-nothing', {
  about: 'An order was accepted, and something that its side cannot see has spoilt it.',
  schema: z.object({}),
  tell: () => say.miss('It comes to nothing.'),
});

/** Runs before every order's vetoes and handler, for a rule that stops orders of any kind. */
export const BeforeOrder = definePhase<SentOrder>(
  'before-order',
  'Any order is about to be carried out. It can still be refused, or be moot.',
);

/** An order that has been carried out, and who alone may see it, if it is hidden. */
export interface FinishedOrder extends SentOrder {
  readonly sealedTo?: string | undefined;
  readonly secretTo?: string | undefined;
}

/**
 * Runs last in every command, with no `sender`. What it logs is sealed with a sealed order, but it
 * neither shares an order's secret nor makes one of it.
 */
export const AfterOrder = definePhase<FinishedOrder>(
  'after-order',
  'Any order has been carried out, with all that follows from it.',
);

/** What every battle has, whatever its modules. */
export const ENGINE_TOKENS = [
  SideOf,
  PlayerSides,
  PlayersFor,
  SetupProblems,
  OptionProblems,
  SetupSecrets,
  SecretOf,
  HiddenUnits,
  ExpectedUnits,
  UnitNames,
  WordFields,
  CameToNothing,
  BeforeOrder,
  AfterOrder,
];
