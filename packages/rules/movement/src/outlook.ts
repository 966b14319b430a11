import type { Vessel } from 'enfilade/combat';
import type { View } from 'enfilade/engine';
import { nowIn, type Placement } from 'enfilade/rulesets/impulse';
import { IMPULSES } from './charts.ts';
import type { Steering } from './events.ts';
import { carrierOf, motionOf, moverOf, type Motion, type Mover } from './moves.ts';
import { expectedSpeed, steppingNow } from './speeds.ts';
import { countStep } from './state.ts';
import { turnModeOf } from './steering.ts';
import { HasWalls } from './tokens.ts';

/** How the rest of a unit's turn will go, as far as this view can tell. */
export interface Outlook {
  /** On impulse 1, the speed that it has ordered or else would keep. */
  readonly speed: number;
  /** The impulses on which it has still to step. */
  readonly steps: readonly number[];
  /** The hexes that it must fly before it may turn. */
  readonly hexesToTurn: number;
  /** The first impulses on which it may turn, and slip. Absent if none is in this turn. */
  readonly turnsOn?: number | undefined;
  readonly slipsOn?: number | undefined;
}

function moverAfter(mover: Mover, motion: Motion): Mover {
  const { turn, slip, facing, way, to, carrier } = motion;
  if (!way && !turn) return mover;
  const { unit, counts: before, steering } = mover;
  const counts = { ...before };
  if (turn) counts.flown = 0;
  if (slip) counts.slip = 'begun';
  if (way && carrier === undefined) countStep(counts);
  return {
    unit: { ...unit, at: to ?? unit.at, facing },
    counts,
    steering: (turn ?? slip) ? undefined : steering,
  };
}

/** What a unit will do on each impulse left in this turn, with its standing steering or this one. */
function* forecast(
  view: View,
  vessel: Vessel,
  steering?: Steering,
): Generator<readonly [impulse: number, Motion]> {
  const own = { ...moverOf(view, vessel.id), ...(steering && { steering }) };
  const movers = new Map([[vessel.id, own]]);
  // Its carrier's course is needed too, and that one's carrier's: the loop also visits what it adds.
  for (const { unit } of movers.values()) {
    const carrier = carrierOf(view, unit);
    if (carrier !== undefined && !movers.has(carrier)) movers.set(carrier, moverOf(view, carrier));
  }

  for (const impulse of IMPULSES.slice(nowIn(view).impulse)) {
    const before = new Map(movers);
    const moverNow = (id: string): Mover => before.get(id) ?? moverOf(view, id);
    for (const [id, mover] of before) {
      const motion = motionOf(view, id, impulse, moverNow);
      movers.set(id, moverAfter(mover, motion));
      if (id === vessel.id) yield [impulse, motion];
    }
  }
}

/** When a unit will step in the rest of this turn, and when it may next turn or slip. */
export function outlookOf(view: View, vessel: Vessel): Outlook {
  function madeOn(steering: Steering): number | undefined {
    for (const [impulse, { turn, slip }] of forecast(view, vessel, steering))
      if (turn ?? slip) return impulse;
    return undefined;
  }
  const speed = expectedSpeed(view, vessel);
  const stepping = steppingNow(view, vessel, speed);
  const { flown = Infinity } = moverOf(view, vessel.id).counts;
  return {
    speed,
    steps: [...forecast(view, vessel)].flatMap(([impulse, { way }]) => (way ? impulse : [])),
    hexesToTurn: stepping && Math.max(0, turnModeOf(view, vessel, stepping).total - flown),
    turnsOn: madeOn({ turn: 'left' }),
    slipsOn: madeOn({ slip: 'left' }),
  };
}

/** The hexes that a unit will enter in the rest of this turn, with its standing turn or slip. */
export function pathOf(view: View, vessel: Vessel): (Placement & { readonly impulse: number })[] {
  const path = [];
  for (const [impulse, { way, to, facing, carrier }] of forecast(view, vessel)) {
    if (to) path.push({ at: to, facing, impulse });
    else if (way && (carrier !== undefined || !view.get(HasWalls, undefined))) break;
  }
  return path;
}
