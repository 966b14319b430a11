import { SizeClass, vesselOf, type Vessel } from 'enfilade/combat';
import { answer, mention, modify, veto, type Hook, type View } from 'enfilade/engine';
import { CarriedBy, MayTurnAtRest, moveCostOf, speedOn } from 'enfilade/rules/movement';
import { SteppingSpeed, type MoveCost } from 'enfilade/rules/movement';
import { nowIn } from 'enfilade/rulesets/impulse';
import { holderOf, linkOfShips } from './state.ts';

/** Two linked ships, as they fly now. */
export interface Tow {
  readonly leader: Vessel;
  readonly carried: Vessel;
  /** The speed that governs the leader's steps, given its own. */
  pace(speed: number): number;
  /** The sum behind that. */
  working(speed: number): string;
}

/** A ship's own speed. On impulse 1, when no ship steps, it is the one that it is about to have. */
export const ownSpeed = (view: View, vessel: Vessel): number =>
  speedOn(view, vessel, Math.max(2, nowIn(view).impulse));

const shown = ({ numerator, denominator }: MoveCost): string =>
  denominator === 1 ? `${numerator}` : `${numerator}/${denominator}`;

/** A ship's `moveCost` in a unit that makes both ships' whole, so that no sum is rounded. */
const weight = (ship: Vessel, other: Vessel): number =>
  moveCostOf(ship).numerator * moveCostOf(other).denominator;

/** Tractors 6: how a ship and the one that it is linked to fly, if there is one. */
export function towOf(view: View, vessel: Vessel): Tow | undefined {
  const link = linkOfShips(view, vessel);
  if (!link) return undefined;
  const [holder, held] = [vesselOf(view, link.holder), vesselOf(view, link.held)];
  // A ship that has surrendered has speed 0, and so no pull.
  const pull = (ship: Vessel, other: Vessel): number => ownSpeed(view, ship) * weight(ship, other);
  const [leader, carried] =
    pull(held, holder) > pull(holder, held) ? [held, holder] : [holder, held];
  if (view.get(SizeClass, holder) === 1) {
    return { leader, carried, pace: () => 0, working: () => 'the holder is of size class 1' };
  }

  const [own, other] = [weight(leader, carried), weight(carried, leader)];
  const [cost, load] = [shown(moveCostOf(leader)), shown(moveCostOf(carried))];
  return {
    leader,
    carried,
    pace: (speed) => Math.floor((speed * own) / (own + other)),
    working: (speed) => `a pull of ${speed} × ${cost}, over move costs of ${cost} + ${load}`,
  };
}

/** Tractors 5 to 7. `movement` does the carrying, and a seeker that is carried hits nothing. */
export const towing: readonly Hook[] = [
  // 5: a held shuttle or seeker makes no step or turn of its own, and goes with its holder.
  answer(CarriedBy, (vessel, view) => holderOf(view, vessel, 'craft')),
  veto(MayTurnAtRest, (vessel, view) => {
    const holder = holderOf(view, vessel, 'craft');
    return holder && `${mention(holder)} holds it in a tractor beam (tractors 5).`;
  }),

  // 6: of two linked ships the greater pull leads, at a lower speed, and the other is carried.
  answer(CarriedBy, (vessel, view) => {
    const tow = towOf(view, vessel);
    return tow?.carried.id === vessel.id ? tow.leader.id : undefined;
  }),
  modify(SteppingSpeed, ({ vessel, speed }, view) => {
    const tow = towOf(view, vessel);
    if (tow?.leader.id !== vessel.id) return undefined;
    return { amount: tow.pace(speed) - speed, reason: tow.working(speed), clause: '6' };
  }),
];
