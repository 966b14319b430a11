import {
  Conditions,
  everyVessel,
  expectedVessels,
  isFighting,
  listed,
  shipName,
  strengthOf,
  Vessels,
  type Vessel,
} from 'enfilade/combat';
import { byId, optional, type Frozen, type View } from 'enfilade/engine';
import * as z from 'zod/mini';

const KINDS = ['destroy', 'disable', 'escape', 'survive'] as const;

export const goal = z
  .strictObject({
    destroy: optional(shipName, 'That ship is destroyed.'),
    disable: optional(shipName, 'That ship is disabled or has surrendered, and is not destroyed.'),
    escape: optional(shipName, 'That ship has withdrawn.'),
    survive: optional(shipName, 'That ship is not destroyed when time is up.'),
  })
  .check(
    z.refine(
      (given) => KINDS.filter((kind) => given[kind] !== undefined).length === 1,
      'A goal is one of destroy, disable, escape and survive, with a ship. List each by itself, as in "[destroy: anvil, escape: tern]".',
    ),
  );

/** One of a side's goals, as it is written. */
export type Goal = Frozen<z.output<typeof goal>>;

export interface Aim {
  readonly kind: (typeof KINDS)[number];
  readonly ship: string;
}

export const aimsOf = (goals: readonly Goal[]): Aim[] =>
  goals.flatMap((each) =>
    KINDS.flatMap((kind) => {
      const ship = each[kind];
      return ship === undefined ? [] : { kind, ship };
    }),
  );

const DISABLING = ['immobile', 'no engines', 'uncontrolled'];

function isDisabled({ get }: View, vessel: Vessel): boolean {
  if (vessel.destroyed) return false;
  return vessel.surrendered ?? get(Conditions, vessel).some((ill) => DISABLING.includes(ill));
}

/** Victory 2: whether a goal holds. There is no answer if this view does not show its ship. */
export function holds(view: View, { kind, ship }: Aim, timeIsUp: boolean): boolean | undefined {
  if (kind === 'survive' && !timeIsUp) return false;
  const vessel = byId(view.read(Vessels), ship);
  if (!vessel) {
    const due = byId(expectedVessels(view), ship);
    if (due) return kind === 'survive';
    return view.viewer === undefined ? false : undefined;
  }
  if (kind === 'disable') return isDisabled(view, vessel);
  if (kind === 'escape') return vessel.withdrawn === true;
  return vessel.destroyed === (kind === 'destroy');
}

/** The most progress that damage alone makes. Only a goal that holds is at 1. */
const NEARLY = 0.9;

/** How far a vessel is toward being out of the fight, from 0 to 1. */
export function wear(view: View, vessel: Vessel): number {
  if (!isFighting(vessel)) return 1;
  if (vessel.arrives !== undefined) return 0;
  const { left, of } = strengthOf(view, vessel);
  return of ? NEARLY * Math.max(0, 1 - left / of) : 0;
}

/** How near a goal is to holding, from 0 to 1. One that can no longer hold is at 0. */
export function progressOf(view: View, aim: Aim, timeIsUp: boolean): number {
  if (holds(view, aim, timeIsUp)) return 1;
  const vessel = byId(everyVessel(view), aim.ship);
  if (!vessel || vessel.destroyed || aim.kind === 'escape') return 0;
  if (vessel.withdrawn) return aim.kind === 'survive' ? NEARLY : 0;
  const { surrendered, ...unyielding } = vessel;
  const worn = wear(view, unyielding);
  return aim.kind === 'survive' ? NEARLY * (1 - worn) : worn;
}

const DONE = {
  destroy: 'is destroyed',
  disable: 'is disabled',
  escape: 'has escaped',
  survive: 'has survived',
};

/** Every side reads this, so it tells nothing of a ship that one of them cannot see. */
export function showMet({ read }: View, aims: readonly Aim[]): string {
  const ships = aims.map(({ ship }) => byId(read(Vessels), ship));
  if (ships.some((ship) => !ship || ship.hidden)) return 'it has met its goals.';
  return `${listed(aims.map(({ kind, ship }) => `${ship} ${DONE[kind]}`))}.`;
}
