import {
  firstMismatch,
  type DiceSource,
  type Failure,
  type Fault,
  type LoggedEvent,
  type Outcome,
  type ParsedOrder,
  type Rulebook,
  type Trial,
} from 'enfilade/engine';
import type { StartingPoint } from '../question.ts';
import { ScriptedDice, trialDice } from './dice.ts';

/** Trials are checked until they are this many, or have made this many events between them. */
const ENOUGH = { trials: 48, events: 2000 };
const FEWEST_TRIALS = 2;

/** The fast path, as the check needs it. */
interface FastPath {
  readonly log: StartingPoint['log'];
  readonly rulebook: Rulebook;
  readonly orders: readonly { readonly parsed: ParsedOrder }[];
  send(trial: Trial, scripted: ScriptedDice, at: number): Failure | undefined;
  error(at: number, failure: Failure): Error;
}

type LiveCopy = ReturnType<StartingPoint['fork']>;

/** An order's outcome on the fast path and in live play. */
interface Pair {
  readonly trial: Trial;
  readonly failure: Failure | undefined;
  readonly copy: LiveCopy;
  readonly outcome: Outcome;
  /** Whether no order follows. */
  readonly last: boolean;
}

const content = (event: LoggedEvent | undefined): unknown => event && [event.type, event.data];

/** The first event of each list at which the two differ. */
function firstUnlike(ours: readonly LoggedEvent[], theirs: readonly LoggedEvent[]): LoggedEvent[] {
  for (let at = 0; at < Math.max(ours.length, theirs.length); at++) {
    const both = [ours[at], theirs[at]];
    if (firstMismatch(content(both[0]), content(both[1]))) return both.filter((each) => !!each);
  }
  return [];
}

/**
 * The fast path changes state in place, so a rule that holds on to what it has read goes wrong
 * there, and in silence. This plays the same dice both ways, on a fork of the battle.
 */
export class LiveCheck {
  #copy: LiveCopy | undefined;

  constructor(
    private readonly battle: StartingPoint,
    private readonly player: FastPath,
    /** A measure reads the events, so they must agree as well as the state. */
    private readonly eventsCount: boolean,
  ) {}

  /** Compares some trials, which are the same whatever the seed. It pauses after each. */
  *some(): Generator<void, void, void> {
    for (let trial = 0, events = 0; trial < ENOUGH.trials; trial++) {
      if (trial >= FEWEST_TRIALS && events >= ENOUGH.events) return;
      events += this.compare(trialDice('live', trial));
      yield;
    }
  }

  /** Throws if these dice give two results. Gives the number of events that they made. */
  compare(source: DiceSource): number {
    const copy = (this.#copy ??= this.#fork());
    const scripted = new ScriptedDice(source);
    const totals = new Map<string, number[]>();
    const trial = copy.simulator().trial((wanted) => {
      const total = scripted.deal(wanted);
      if (!totals.get(wanted.purpose)?.push(total)) totals.set(wanted.purpose, [total]);
      return total;
    });

    let [commands, events] = [0, 0];
    const { orders } = this.player;
    orders.forEach(({ parsed: { order, data, side, player } }, at) => {
      totals.clear();
      const failure = this.player.send(trial, scripted, at);
      const rolls = Object.fromEntries(totals);
      const outcome = copy.sendRaw(order, data, { side, player, rolls, table: [] });
      const pair = { trial, failure, copy, outcome, last: at === orders.length - 1 };
      const fault = outcome.status === 'fault' ? outcome : this.#disagreement(pair);
      if (fault) throw this.player.error(at, fault);
      if (failure) return;
      commands++;
      events += trial.events.length;
    });
    while (commands--) copy.undo();
    return events;
  }

  /** Like a trial, it starts from before a command that waits, and takes each choice's default. */
  #fork(): LiveCopy {
    // With every die left to the table, a side's order too can be given the trial's totals.
    const copy = this.battle.fork({ at: this.player.log.length, table: 'all', ask: [] });
    copy.cancel();
    return copy;
  }

  #disagreement({ trial, failure, copy, outcome, last }: Pair): Fault | undefined {
    const done = outcome.status === 'done';
    const differing = done && !failure ? firstUnlike(trial.events, outcome.events) : [];
    // State is slow to compare, and only a reducer could make it differ while the events agree.
    const mismatch =
      (last || differing.length > 0) && firstMismatch(copy.state.slices, trial.state.slices);
    const [slice] = mismatch ? mismatch.path : [];
    const agreed = outcome.status === (failure?.status ?? 'done') && slice === undefined;
    if (agreed && !(this.eventsCount && differing.length)) return undefined;

    const { modules } = this.player.rulebook;
    const optional = modules.filter(({ core }) => !core).map(({ id }) => id);
    const suspects = [
      ...differing.map(({ by }) => by),
      ...[failure, outcome].flatMap((each) => (each && 'rule' in each ? each.rule : [])),
      this.player.rulebook.ownerOf({ kind: 'state', id: String(slice) })?.id,
    ];
    const known = suspects.find((id) => id !== undefined && optional.includes(id));
    const names = known ? [known] : optional.length ? optional : modules.map(({ id }) => id);
    const where = differing[0] ? `, from the event "${differing[0].type}" on` : '';
    return {
      status: 'fault',
      rule: names.at(-1) ?? '',
      message: `${names.join(' or ')} gives one result in live play and another in simulation${where}. A simulation changes state in place, so copy any value that must outlast an event, and keep nothing in a variable between orders.`,
    };
  }
}
