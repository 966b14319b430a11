import type { LoggedEvent } from 'enfilade/event-log';
import type { BoundHook, Module } from '../load/rulebook.ts';
import type { Call, Emission, Output } from '../plugin/output.ts';
import { Stage } from './stage.ts';
import { Subscription } from './subscription.ts';
import type { OpenRoll } from './transaction.ts';

/** What a reaction emitted, with the dice that it rolled on the way. */
export interface Reply {
  readonly module: Module;
  readonly output: Output;
  readonly rolls: OpenRoll[] | undefined;
}

/** Shows events to the reactions, and gathers their replies without resolving any. */
export class Reactions extends Stage {
  #replies: Reply[] = [];

  protected showAll(event: LoggedEvent, hooks: readonly BoundHook[]): Reply[] {
    const replies: Reply[] = (this.#replies = []);
    for (const hook of hooks) {
      const before = replies.length;
      try {
        this.#subscriptionOf(hook).show(event.type, event.data);
      } catch (error) {
        this.threw(hook.module, `reacting to "${event.type}"`, error);
      }
      this.heed();
      this.transaction.loose = undefined;
      this.trace?.({
        rule: hook.module.id,
        hook: 'react',
        on: event.type,
        answer: summaryOf(replies.slice(before)),
      });
    }
    return replies;
  }

  /** Ends every stream of the command. One that is not over by then is a module's mistake. */
  protected closeStreams(): void {
    for (const subscription of this.transaction.subscriptions) {
      const { module, targets } = subscription.hook;
      let mistake: string | undefined;
      try {
        mistake = subscription.close();
      } catch (error) {
        this.threw(module, `ending its stream of "${targets[0]?.id}"`, error);
      }
      if (mistake) this.blame(module, `has a reaction to "${targets[0]?.id}" that ${mistake}`);
    }
  }

  /** A reaction is subscribed only when its first event arrives, so an idle one costs nothing. */
  #subscriptionOf(hook: BoundHook): Subscription {
    const { transaction } = this;
    for (const each of transaction.subscriptions) if (each.hook === hook) return each;
    const { module } = hook;
    const subscription = new Subscription(hook, this.contextOf(module), (output) => {
      this.#replies.push({ module, output, rolls: transaction.loose });
      transaction.loose = undefined;
    });
    transaction.subscriptions.push(subscription);
    return subscription;
  }
}

function summaryOf(replies: readonly Reply[]): string {
  const names = replies
    .flatMap(({ output }) => output as unknown)
    .filter((output) => output !== undefined)
    .map((output) => (output as Emission | null)?.type ?? (output as Call | null)?.step);
  if (!names.length) return 'emits nothing';
  return `emits ${names.map((name) => name ?? 'a script').join(', ')}`;
}
