import type { LoggedEvent } from 'enfilade/event-log';
import { LIMITS } from '../limits.ts';
import type { Module } from '../load/module.ts';
import type { Transaction } from './transaction.ts';

/** Steps and empty outputs log nothing, but an endless run of them must stop too. */
export const MOST_OUTPUTS = LIMITS.eventsInCommand * 20;

const RECENT = 50;
const SHOWN = 6;

/** A pace taken from fewer parts or events than this could be that of one busy moment. */
const SAMPLE = { parts: 96, events: LIMITS.eventsInCommand / 40 };

/** Why an order should stop after `done` of its parts, if all of them would pass the limit. */
export function outpaced(
  { events, start }: Transaction,
  done: number,
  all: number,
): string | undefined {
  if (start.saved || done < SAMPLE.parts || events.length < SAMPLE.events) return undefined;
  const fit = Math.floor((LIMITS.eventsInCommand * done) / events.length);
  if (all <= fit) return undefined;
  return `This is too much for one order: the first ${done} of its ${all} made ${events.length} events, and a command may hold ${LIMITS.eventsInCommand}. Give it in parts of ${Math.ceil(fit / 2)} or fewer.`;
}

/** Who is to blame for a cascade: the last in its loop to load, since the first are best tried. */
export function runaway(
  modules: readonly Module[],
  running: Module,
  events: readonly LoggedEvent[],
  deep: boolean,
): [culprit: Module, mistake: string] {
  const recent = events.slice(-RECENT);
  const inLoop = (module: Module): boolean =>
    module === running || recent.some(({ by }) => by === module.id);
  const chain = (): string =>
    ['…', ...recent.slice(-SHOWN).map(({ type, by }) => `${type} (${by})`)].join(' → ');
  const mistake = deep
    ? `seems to be in an endless loop, which was cut off ${LIMITS.depth} deep: ${chain()}. Give it a condition that ends it.`
    : `was at work when this command reached its limit of ${LIMITS.eventsInCommand} events or ${MOST_OUTPUTS} steps: ${chain()}. If the order asks for that much, give it in parts. If not, look for an endless loop.`;
  return [modules.findLast(inLoop) ?? running, mistake];
}
