import { byId, defineEvent, defineState, mention, optional, say } from 'enfilade/engine';
import type { Context, Emission, EventType, State, Telling, View } from 'enfilade/engine';
import * as z from 'zod/mini';
import { ClockMoved } from './clock.ts';
import { TurnEnded } from './events.ts';
import { shipId } from './schemas.ts';
import { counted } from './words.ts';

/** What uses are counted by: a ship, a ship and its target, any other `key`, or several of those. */
export interface UsedBy {
  readonly ship?: string | undefined;
  readonly target?: string | undefined;
  /** Anything that is no unit's id, such as a weapon's id or a side. */
  readonly key?: string | undefined;
}

/** One use, or that many `times` at once. */
export interface Use extends UsedBy {
  readonly times?: number | undefined;
}

/** How often something may be used. What is left out has no limit. */
export interface UseLimits {
  readonly inTurn?: number;
  readonly inBattle?: number;
  /** The least ticks of the clock, such as impulses, from one use to the next, across turns too. */
  readonly apart?: number;
}

/** What `defineUses` takes. */
export interface UsesDefinition extends UseLimits {
  /** What a use is, for a refusal to say after "can": `launch a decoy`. Left out, it is `do that`. */
  readonly act?: string;
  /** Puts a use in words. Without it, narration passes over it. */
  readonly tell?: (use: Use) => Telling;
}

/** The uses so far. */
export interface UseCount {
  readonly inTurn: number;
  readonly inBattle: number;
  /** The ticks since the last, or `Infinity` if there has been none. */
  readonly since: number;
}

/** Something whose uses are counted. `limits` go over those that it was defined with. */
export interface Uses {
  /** Spread these in `defines`. */
  readonly tokens: readonly [EventType<Use>, State<object>];
  /** The event that logs a use, whatever the limits. */
  readonly event: EventType<Use>;
  of(view: View, by: UsedBy): UseCount;
  /** Why a use would pass a limit, if it would. */
  whyNot(view: View, use: Use, limits?: UseLimits): string | undefined;
  /** Gives a use, to return or `yield`. Past a limit it refuses the command. */
  spend(context: Context, use: Use, limits?: UseLimits): Emission<Use>;
}

interface Counts {
  turn: number;
  tick: number;
  /** Each with the turn and the tick of its last use. */
  counts: { id: string; inTurn: number; inBattle: number; turn: number; tick: number }[];
}

const idOf = ({ ship, target, key }: UsedBy): string => JSON.stringify([ship, target, key]);

/** Counts uses of something, for "once a turn", "twice a battle" or "not again for 8 impulses". */
export function defineUses(id: string, definition: UsesDefinition = {}): Uses {
  const { act = 'do that', tell, ...usual } = definition;
  const event = defineEvent<Use>(id, {
    about: 'A use is counted.',
    schema: z.object({
      ship: optional(shipId),
      target: optional(shipId),
      key: optional(z.string()),
      times: optional(z.int().check(z.gte(0))),
    }),
    tell: tell ?? (({ ship, key = 'A rule' }) => say.quiet(`${ship ?? key} uses ${id}.`)),
    secretWithOrder: true,
  });

  const state = defineState<Counts>(id, {
    initial: () => ({ turn: 0, tick: 0, counts: [] }),
    reducers: (on) => [
      on(ClockMoved, (now) => now.tick++),
      on(TurnEnded, (now) => now.turn++),
      on(event, ({ turn, tick, counts }, { times = 1, ...by }) => {
        if (!times) return;
        const count = byId(counts, idOf(by));
        const inTurn = times + (count?.turn === turn ? count.inTurn : 0);
        const now = { inTurn, inBattle: times + (count?.inBattle ?? 0), turn, tick };
        if (count) Object.assign(count, now);
        else counts.push({ id: idOf(by), ...now });
      }),
    ],
  });

  function of({ read }: View, by: UsedBy): UseCount {
    const { turn, tick, counts } = read(state);
    const count = byId(counts, idOf(by));
    if (!count) return { inTurn: 0, inBattle: 0, since: Infinity };
    const inTurn = count.turn === turn ? count.inTurn : 0;
    return { inTurn, inBattle: count.inBattle, since: tick - count.tick };
  }

  function whyNot(view: View, use: Use, limits?: UseLimits): string | undefined {
    const { inTurn = Infinity, inBattle = Infinity, apart = 0 } = { ...usual, ...limits };
    const { ship, key, times = 1 } = use;
    const used = of(view, use);
    const who = ship === undefined ? (key ?? 'The battle') : mention(ship);
    const short = (most: number, spent: number, period: string): string =>
      `${who} can ${act} only ${most === 1 ? 'once' : `${most} times`} in a ${period}, and has ${most > spent ? counted(most - spent, 'use') : 'no use'} left.`;
    if (used.inBattle + times > inBattle) return short(inBattle, used.inBattle, 'battle');
    if (used.inTurn + times > inTurn) return short(inTurn, used.inTurn, 'turn');
    if (used.since >= apart) return undefined;
    return `${who} must wait ${counted(apart - used.since, 'more tick')} of the clock to ${act} again.`;
  }

  function spend(context: Context, use: Use, limits?: UseLimits): Emission<Use> {
    const why = whyNot(context, use, limits);
    return why ? context.refuse(why) : event(use);
  }

  return { tokens: [event, state], event, of, whyNot, spend };
}
