import type { LoggedEvent } from 'enfilade/event-log';
import type { BoundHook, Listener } from '../load/hook-index.ts';
import type { Module } from '../load/module.ts';
import type { Context } from '../plugin/context.ts';
import type { Call, Emission, Output } from '../plugin/output.ts';
import { streamName } from '../plugin/topics.ts';
import type { CurrentCommand } from './current.ts';
import { Subscription } from './subscription.ts';
import type { Decision } from './transaction.ts';

/** A plain reaction runs when its reply is due, and so reads the state as it is by then. */
export interface DueReaction {
  readonly kind: 'due-reaction';
  readonly hook: BoundHook;
  readonly data: unknown;
  readonly event: LoggedEvent;
}

/** One reaction's output for one event, with the rolls and choices that it made to get it. */
export interface Reply {
  readonly module: Module;
  readonly output: Output | DueReaction;
  readonly decisions: Decision[] | undefined;
}

type PlainReaction = (data: unknown, context: Context, event: LoggedEvent) => Output;

/** Shows events to the reactions, and gathers their replies without resolving any. */
export class Reactions {
  #replies: Reply[] = [];

  constructor(
    private readonly current: CurrentCommand,
    private readonly contextOf: (module: Module) => Context,
  ) {}

  repliesTo(event: LoggedEvent, listeners: readonly Listener[]): Reply[] {
    const { transaction, blame } = this.current;
    const replies: Reply[] = (this.#replies = []);
    for (const { hook, reading } of listeners) {
      const before = replies.length;
      const stream = reading && hook.kind === 'react' ? streamName(reading.topic) : event.type;
      try {
        if (!reading) this.#show(hook, stream, event.data, event);
        else for (const data of reading.read(event.data)) this.#show(hook, stream, data, event);
      } catch (error) {
        blame.threw(hook.module, `reacting to "${event.type}"`, error);
      }
      this.current.heed();
      transaction.loose = undefined;
      if (hook.kind === 'when' || !transaction.start.trace) continue;
      this.#trace(
        hook,
        event,
        replies.slice(before).map(({ output }) => output),
      );
    }
    return replies;
  }

  run({ hook, data, event }: DueReaction): Output {
    let output: Output;
    try {
      output = (hook.run as PlainReaction)(data, this.contextOf(hook.module), event);
    } catch (error) {
      return this.current.blame.threw(hook.module, `resolving "${event.type}"`, error);
    }
    if (this.current.transaction.start.trace) this.#trace(hook, event, [output]);
    this.current.heed();
    return output;
  }

  /** Ends every stream of the command. One that is not over by then is a module's mistake. */
  closeStreams(): void {
    const { transaction, blame } = this.current;
    for (const subscription of transaction.subscriptions) {
      const { module, targets } = subscription.hook;
      let mistake: string | undefined;
      try {
        mistake = subscription.close();
      } catch (error) {
        blame.threw(module, `ending its stream of "${targets[0]?.id}"`, error);
      }
      if (mistake) blame.on(module, `has a reaction to "${targets[0]?.id}" that ${mistake}`);
    }
  }

  #show(hook: BoundHook, stream: string, data: unknown, event: LoggedEvent): void {
    if (hook.kind === 'react') return this.#subscriptionOf(hook).show(stream, data);
    const output = { kind: 'due-reaction', hook, data, event } as const;
    this.#replies.push({ module: hook.module, output, decisions: undefined });
  }

  /** A stream is subscribed only when its first event arrives, so an idle one costs nothing. */
  #subscriptionOf(hook: BoundHook): Subscription {
    const { transaction } = this.current;
    for (const each of transaction.subscriptions) if (each.hook === hook) return each;
    const { module } = hook;
    const subscription = new Subscription(hook, this.contextOf(module), (output) => {
      this.#replies.push({ module, output, decisions: transaction.loose });
      transaction.loose = undefined;
    });
    transaction.subscriptions.push(subscription);
    return subscription;
  }

  #trace({ module }: BoundHook, { type }: LoggedEvent, outputs: readonly unknown[]): void {
    const { trace } = this.current.transaction.start;
    trace?.({ rule: module.id, hook: 'react', on: type, answer: summaryOf(outputs) });
  }
}

function summaryOf(outputs: readonly unknown[]): string {
  const names = outputs
    .flat()
    .filter((output) => output !== undefined)
    .map((output) => (output as Emission | null)?.type ?? (output as Call | null)?.step);
  if (!names.length) return 'emits nothing';
  return `emits ${names.map((name) => name ?? 'a script').join(', ')}`;
}
