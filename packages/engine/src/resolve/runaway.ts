import type { LoggedEvent } from 'enfilade/event-log';
import { LIMITS } from '../limits.ts';
import type { Module } from '../load/module.ts';

/** Steps and empty outputs log nothing, but an endless run of them must stop too. */
export const MOST_OUTPUTS = LIMITS.eventsInCommand * 20;

const RECENT = 50;
const SHOWN = 6;

/** Who is to blame for an endless loop: its last module to load, as earlier ones are better tested. */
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
