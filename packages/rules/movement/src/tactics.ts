import { knowsSecretsOf, OffBow, Tactics, type Intent } from 'enfilade/combat';
import { answer, type Hook, type View } from 'enfilade/engine';
import { Speed } from './events.ts';
import { speedLimit, speedsAreFixed } from './speeds.ts';
import { speedOf } from './state.ts';

/** At this speed the usual ship turns in every hex. */
const DEAD_SLOW = 4;

/** An enemy that is coming from no farther than this will be met at any speed. */
const A_TURN_AWAY = 24;

/** The speed that a captain's plan asks for, given the best that costs nothing else, and the very best. */
export function paceOf(view: View, intent: Intent, full: number, flatOut = full): number {
  const { vessel, target, range, aspect, pick } = intent;
  const isComing =
    speedOf(view, target) > 0 && (view.get(OffBow, { firer: target, target: vessel }) ?? 0) <= 60;
  const waits = isComing && range <= A_TURN_AWAY && aspect !== 180 && knowsSecretsOf(view, vessel);
  const usual = waits ? 'half speed' : 'full speed';
  return {
    'full speed': full,
    'half speed': Math.ceil(full / 2),
    'dead slow': Math.min(full, DEAD_SLOW),
    'flat out': flatOut,
  }[pick([usual, 'dead slow', 'half speed', 'full speed', 'flat out'])];
}

export const tactics: Hook = answer(Tactics, (intent, view) => {
  if (speedsAreFixed(view)) return undefined;
  const to = paceOf(view, intent, speedLimit(view, intent.vessel).most);
  return [
    {
      order: Speed.id,
      data: { ship: intent.vessel.id, to },
      reason: 'sets its speed',
      opens: true,
    },
  ];
});
