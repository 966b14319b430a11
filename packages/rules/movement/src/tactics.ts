import { Tactics, type Intent } from 'enfilade/combat';
import { answer, type Hook } from 'enfilade/engine';
import { Speed } from './events.ts';
import { speedLimit, speedsAreFixed } from './speeds.ts';

/** At this speed the usual ship turns in every hex. */
const DEAD_SLOW = 4;

/** The speed that a captain's plan asks for, given the best that costs nothing else, and the very best. */
export function paceOf({ pick }: Intent, full: number, flatOut = full): number {
  return {
    'full speed': full,
    'half speed': Math.ceil(full / 2),
    'dead slow': Math.min(full, DEAD_SLOW),
    'flat out': flatOut,
  }[pick(['full speed', 'half speed', 'dead slow', 'flat out'])];
}

export const tactics: Hook = answer(Tactics, (intent, view) => {
  if (speedsAreFixed(view)) return undefined;
  const to = paceOf(intent, speedLimit(view, intent.vessel).most);
  return [{ order: Speed.id, data: { ship: intent.vessel.id, to }, reason: 'sets its speed', opens: true }];
});
