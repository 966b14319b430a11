import {
  BoxOf,
  EnginesLost,
  hyphenated,
  isPresent,
  VesselDestroyed,
  vesselOf,
  WeaponDestroyed,
} from 'enfilade/combat';
import {
  byId,
  provide,
  type Call,
  type Causes,
  type Hook,
  type Script,
  type View,
} from 'enfilade/engine';
import { BoxesDestroyed, ControlLost, RowStruck, type BoxLoss } from './events.ts';
import { hasChart } from './fields.ts';
import { CONTROLS, ENGINES, inFull } from './names.ts';
import { boxesLeft, hasLostAll } from './sheet.ts';
import { sheetOf } from './state.ts';
import { DestroyBoxes } from './tokens.ts';

/** One box of a ship. Give either `system` or `weapon`. */
export interface NamedBox {
  readonly ship: string;
  /** A system or a track. */
  readonly system?: string | undefined;
  /** A weapon's id. */
  readonly weapon?: string | undefined;
}

/** A name stands for its own boxes alone, with none of a cell's fall-backs. */
function lossOf(view: View, { ship, system = '', weapon }: NamedBox): BoxLoss | undefined {
  const vessel = vesselOf(view, ship);
  if (!isPresent(vessel) || !hasChart(view, vessel)) return undefined;
  if (weapon !== undefined) {
    const arm = byId(vessel.weapons, weapon);
    const box = arm && !arm.destroyed ? view.get(BoxOf, arm)?.kind : undefined;
    return box && { box, count: 1, weapon };
  }

  const [sheet, box] = [sheetOf(view, ship), inFull(hyphenated(system))];
  const next = byId(sheet.tracks, box)?.left[1];
  if (next !== undefined) return { box, count: 1, left: next };
  const grouping = byId(sheet.systems, box)?.left.findIndex((left) => left > 0) ?? -1;
  return grouping < 0 ? undefined : { box, count: 1, grouping, left: boxesLeft(sheet, box) - 1 };
}

/** Whether a name has a box that can be lost. A track's last cannot be. */
export const canLoseBox = (view: View, named: NamedBox): boolean => !!lossOf(view, named);

/**
 * Yield this to destroy a weapon, or a box from a system's first grouping that has one. It counts
 * toward no three, and does nothing unless `canLoseBox`. `reason` says what did it: `a raid`.
 */
export function destroyBox(
  view: View,
  { reason, ...named }: NamedBox & { readonly reason: string },
  causes?: Causes,
): Call | undefined {
  const loss = lossOf(view, named);
  return loss && DestroyBoxes({ ship: named.ship, losses: [loss], reason }, causes);
}

/** Logs the boxes that are lost, and then all that follows from their loss. */
export const destroying: Hook = provide(DestroyBoxes, function* (lost, view): Script {
  const { ship, losses } = lost;
  const cause = yield 'row' in lost ? RowStruck(lost) : BoxesDestroyed(lost);
  const tookLastOf = (systems: readonly string[]): boolean =>
    losses.some(({ box }) => systems.includes(box)) && hasLostAll(sheetOf(view, ship), systems);

  for (const { weapon } of losses) {
    if (weapon !== undefined) yield WeaponDestroyed({ ship, weapon }, cause);
  }
  if (tookLastOf(ENGINES)) yield EnginesLost({ ship }, cause);
  if (tookLastOf(CONTROLS)) yield ControlLost({ ship }, cause);
  if ('row' in lost && lost.fatal && !vesselOf(view, ship).destroyed) {
    yield VesselDestroyed({ ship }, cause);
  }
});
