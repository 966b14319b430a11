import { counted, listed, nameOf, sheetPanel } from 'enfilade/combat';
import type { Hook, View } from 'enfilade/engine';
import { activityOf, spanVessel, type SpanVessel } from 'enfilade/rulesets/span';
import { allowance } from './allowance.ts';
import { CALLED, countByArc, type Arc } from './limits.ts';

/** Once a station has fired, its sheet says what it has left for that target, and for any other. */
export const presentation = (
  limitsFor: (view: View, vessel: SpanVessel) => Record<Arc, number> | undefined,
): Hook =>
  sheetPanel('Guns left in this Round', ({ id }, view) => {
    const station = spanVessel(view, id);
    const { fired } = activityOf(view, id);
    const targets = new Set(fired.map(({ target }) => target));
    const limits = targets.size ? limitsFor(view, station) : undefined;
    if (!limits) return [];

    const unspent = countByArc(
      station.weapons.filter(
        (each) => !each.destroyed && !fired.some(({ weapon }) => weapon === each.id),
      ),
    );
    const show = (allowed: Record<Arc, number>): string =>
      listed(
        (['fixed', 'turret'] as const).flatMap((arc) => {
          const count = Math.min(allowed[arc], unspent[arc]);
          return count > 0 ? counted(count, CALLED[arc]) : [];
        }),
      );
    if (!show(limits)) return [];
    return [
      ...[...targets].map((target) => ({
        label: `for ${nameOf(view, target)}`,
        value: show(allowance(view, station, target, limits)) || 'none',
      })),
      { label: 'for another target', value: show(limits) },
    ];
  });
