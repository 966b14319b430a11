import type { Situation } from 'enfilade/captains';
import { enemiesOf, isFighting, isShip } from 'enfilade/combat';
import { energyOf, type Load } from 'enfilade/rules/energy';
import { outlookOf, speedOf, type Outlook } from 'enfilade/rules/movement';
import { flying } from 'enfilade/rules/seeking-weapons';
import {
  bearing,
  FACINGS,
  hexCentre,
  hexRange,
  impulseVessel,
  ImpulseVessels,
  nowIn,
  offBow,
  type Hex,
  type ImpulseVessel,
} from 'enfilade/rulesets/impulse';
import { cosine, type Vector } from './plane.ts';

export const MAP = [42, 30] as const;

/** The longest range of an overload. */
export const OVERLOAD_RANGE = 8;

/** How one script differs from another. */
export interface Style {
  /** The range at which it means to fire or launch. */
  readonly range: number;
  /** Whether it comes in with overloads. If not, it lives by its speed. */
  readonly overloads: boolean;
}

/** What a script notes before it gives an order. */
export interface Duel {
  readonly situation: Situation;
  readonly style: Style;
  readonly impulse: number;
  readonly ship: ImpulseVessel;
  readonly enemy: ImpulseVessel;
  readonly range: number;
  readonly outlook: Outlook;
  readonly enemySpeed: number;
  /** The hexes a turn by which the enemy's own course shortens the range, and by which both do. */
  readonly oncoming: number;
  readonly closing: number;
  /** The loads of the heavy weapons that it has left. */
  readonly loads: readonly Load[];
  /** The seekers that are after it, nearest first. */
  readonly seekers: readonly ImpulseVessel[];
}

export const isLoaded = ({ paid, of, fired }: Load): boolean => paid >= of && !fired;

/** A hex's centre, in hexes. */
export function placeOf(hex: Hex): Vector {
  const [x, y] = hexCentre(hex);
  return [x / Math.sqrt(3), -y / Math.sqrt(3)];
}

export const headingOf = ({ facing }: ImpulseVessel): number => 60 * FACINGS.indexOf(facing);

/** Nothing if either side has no ship left, as while the last seekers fly. */
export function duelIn(situation: Situation, style: Style): Duel | undefined {
  const { view, side } = situation;
  const ship = view
    .read(ImpulseVessels)
    .find((unit) => unit.side === side && isFighting(unit) && isShip(view, unit));
  const nearest = ship && enemiesOf(view, ship).find((unit) => isShip(view, unit));
  if (!ship || !nearest) return undefined;

  const enemy = impulseVessel(view, nearest.id);
  const [outlook, enemySpeed] = [outlookOf(view, ship), speedOf(view, enemy)];
  const oncoming = enemySpeed * cosine(offBow(bearing(enemy, ship.at)));
  return {
    ...{ situation, style, ship, enemy, outlook, enemySpeed, oncoming },
    impulse: nowIn(view).impulse,
    range: hexRange(ship.at, enemy.at),
    closing: oncoming + outlook.speed * cosine(offBow(bearing(ship, enemy.at))),
    loads: energyOf(view, ship).stores.loads.filter(({ id }) =>
      ship.weapons.some((weapon) => weapon.id === id && !weapon.destroyed),
    ),
    seekers: flying(view)
      .filter(({ target }) => target === ship.id)
      .map(({ id }) => impulseVessel(view, id))
      .sort((one, other) => hexRange(ship.at, one.at) - hexRange(ship.at, other.at)),
  };
}
