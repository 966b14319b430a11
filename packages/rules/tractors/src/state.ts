import { isShip, TurnEnded, vesselOf, type Vessel } from 'enfilade/combat';
import { defineState, type View } from 'enfilade/engine';
import { boxesOf, hasChart } from 'enfilade/mechanics/damage-chart';
import type { Link } from 'enfilade/rulesets/impulse';
import { TractorEnded, TractorTried } from './events.ts';

/** A link that a tractor makes. */
export interface Beam extends Link {
  /** The number of the event that made it. */
  readonly event: number;
  /** Present once it has outlasted the turn in which it was made. */
  old?: true;
}

interface Beams {
  /** Oldest first. */
  links: Beam[];
  /** A ship's id, for each try that it has used in this turn. */
  tries: string[];
}

/** The links, and this turn's tries. Every side sees them all. */
export const TractorBeams = defineState<Beams>('tractor-beams', {
  initial: () => ({ links: [], tries: [] }),
  reducers: (on) => [
    on(TractorTried, ({ links, tries }, { ship, target, holds }, event) => {
      tries.push(ship);
      if (holds) links.push({ holder: ship, held: target, event });
    }),
    on(TractorEnded, (beams, { ship, target }) => {
      beams.links = beams.links.filter(({ holder, held }) => holder !== ship || held !== target);
    }),
    // Tractors 1: each link that a ship holds as the turn begins uses one try.
    on(TurnEnded, (beams) => {
      beams.tries = beams.links.map(({ holder }) => holder);
      for (const link of beams.links) link.old = true;
    }),
  ],
});

/** The links that a unit is in, at either end, oldest first. */
export const linksOf = ({ read }: View, id: string): Beam[] =>
  read(TractorBeams).links.filter(({ holder, held }) => holder === id || held === id);

/** The links in which a ship is the holder, oldest first. */
export const heldWith = (view: View, ship: string): Beam[] =>
  linksOf(view, ship).filter(({ holder }) => holder === ship);

/** The link in which a unit is held, if it is. */
export const holdOn = ({ read }: View, id: string): Beam | undefined =>
  read(TractorBeams).links.find(({ held }) => held === id);

/** The id of a unit's holder, if it is held and is of that kind. A `craft` is a shuttle or a seeker. */
export function holderOf(view: View, vessel: Vessel, kind: 'ship' | 'craft'): string | undefined {
  const link = holdOn(view, vessel.id);
  return link && kind === (isShip(view, vessel) ? 'ship' : 'craft') ? link.holder : undefined;
}

/** The link between a ship and another ship, if it has one. */
export function linkOfShips(view: View, vessel: Vessel): Beam | undefined {
  if (!view.read(TractorBeams).links.length) return undefined;
  const link = linksOf(view, vessel.id).find(({ held }) => isShip(view, vesselOf(view, held)));
  return link && isShip(view, vessel) ? link : undefined;
}

/** A unit's `tractor` boxes that are left. */
export const tractorBoxes = (view: View, vessel: Vessel): number =>
  hasChart(view, vessel) ? boxesOf(view, vessel, 'tractor') : 0;

/** Tractors 1: a ship has one try a turn for each box left. */
export function triesLeft(view: View, vessel: Vessel): number {
  const used = view.read(TractorBeams).tries.filter((ship) => ship === vessel.id).length;
  return Math.max(0, tractorBoxes(view, vessel) - used);
}
