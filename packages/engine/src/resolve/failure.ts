import type { Asked } from 'enfilade/event-log';
import { firstOf, type Problem } from '../load/problems.ts';
import type { Hook } from '../plugin/hooks.ts';

/** The rules forbid the order. */
export interface Refused {
  readonly status: 'refused';
  /** The module that said no. */
  readonly rule: string;
  readonly message: string;
}

/** Events have overtaken the order: its ship or its target is destroyed, say. */
export interface Moot {
  readonly status: 'moot';
  readonly rule: string;
  readonly message: string;
}

/** The order, or the rolls that came with it, are miswritten. */
export interface Invalid {
  readonly status: 'invalid';
  readonly message: string;
  /** The first 20. Each path starts with the order's name, or with `rolls`. */
  readonly problems: readonly Problem[];
}

export const invalid = (problems: readonly Problem[]): Invalid => ({
  status: 'invalid',
  ...firstOf(problems),
});

/** A module made a mistake. */
export interface Fault {
  readonly status: 'fault';
  readonly rule: string;
  readonly message: string;
  /** What it threw, if it threw. */
  readonly cause?: unknown;
}

/** Why an order left no trace. */
export type Failure = Refused | Moot | Invalid | Fault;

/** Why resolution stopped short. */
export type Halt = Failure | { readonly status: 'asks'; readonly asks: Asked };

/** A module made a mistake outside any command, while a view was being asked something. */
export class RuleError extends Error {
  override readonly name = 'RuleError';
  readonly rule: string;

  constructor({ rule, message, cause }: Fault) {
    super(message, { cause });
    this.rule = rule;
  }
}

/** One rule being consulted, and what it answered. */
export interface Consultation {
  readonly rule: string;
  readonly hook: Hook['kind'];
  /** The id of the order, check, point, query, step or event. */
  readonly on: string;
  readonly answer: string;
}

/** Hears of each rule that is consulted. */
export type Tracer = (consultation: Consultation) => void;
