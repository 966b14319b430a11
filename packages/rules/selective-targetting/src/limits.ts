import {
  BoxOf,
  DeliveryOf,
  SensorRating,
  SIZE_CLASS,
  SizeClass,
  TrueRange,
  type Engagement,
  type Shot,
} from 'enfilade/combat';
import { byId, mention, suggest, type View } from 'enfilade/engine';
import { hasChart, ROWS } from 'enfilade/mechanics/damage-chart';
import { aimingRange } from './arithmetic.ts';
import { AimField, TargettingFields } from './fields.ts';
import { gunnerOf } from './state.ts';

/** D202.24: the least intelligence on a target that lets a ship aim. */
export const LEVEL_NEEDED = 'F';

/** The options that bear on who may aim. */
export interface Limits {
  readonly intelligentSwordfish: boolean;
  readonly tacticalIntelligence: boolean;
}

/** D202.1: why a number is no row of the chart, if it is none. */
export function noSuchRow(row: number): string | undefined {
  if (ROWS.some((known) => known === row)) return undefined;
  return `The chart has no row ${row} (D202.1). Aim at one from 2 to 12.`;
}

/** D202.1: why a unit without a chart cannot be aimed at. */
export const noChart = (ship: string): string =>
  `${mention(ship)} has no damage chart to aim at (D202.1).`;

/** D202.1: why an attack's `aim` names no row of the chart or no weapon of the firer, if so. */
export function namesNothing({ attack, firer }: Engagement): string | undefined {
  const { aim } = AimField.of(attack);
  if (aim === undefined) return undefined;
  if (typeof aim === 'number') return noSuchRow(aim);
  const wrong = Object.values(aim).map(noSuchRow).find(Boolean);
  if (wrong) return wrong;

  const ids = firer.weapons.map(({ id }) => id);
  const weapon = Object.keys(aim).find((id) => !ids.includes(id));
  if (weapon === undefined) return undefined;
  return `${mention(firer.id)} has no weapon "${weapon}" to aim (D202.1). ${suggest(weapon, ids)}`;
}

/** D202.1: of all seeking weapons, only an intelligent swordfish may aim, and only its phaser. */
function seekerCannotAim(view: View, { firer, weapon }: Shot, limits: Limits): string | undefined {
  if (view.get(SizeClass, firer) !== SIZE_CLASS.seekingWeapon) return undefined;
  if (TargettingFields.of(firer).swordfish !== 'intelligent') {
    return `${mention(firer.id)} is a seeking weapon, and cannot aim (D202.1).`;
  }
  if (!limits.intelligentSwordfish) {
    return `${mention(firer.id)} is a swordfish, which aims only with the option intelligentSwordfish (D202.1).`;
  }
  if (view.get(BoxOf, weapon)?.kind === 'phaser') return undefined;
  return `${mention(firer.id)} may aim only a phaser, and not its ${weapon.id} (D202.1).`;
}

/** Why a weapon cannot be aimed, if it cannot. */
export function weaponCannotAim(view: View, shot: Shot, limits: Limits): string | undefined {
  const which = `${mention(shot.firer.id)}'s ${shot.weapon.id}`;
  const delivery = view.get(DeliveryOf, shot);
  if (delivery === 'seeking')
    return `${which} is not a direct-fire weapon, and cannot aim (D202.1).`;
  if (delivery === 'enveloping') {
    return `${which} envelops its target, and can aim only with "mode: direct" (D202.21).`;
  }
  if (shot.weapon.type === 'web-fist') return `${which} is a web fist, and cannot aim (D202.23).`;
  return seekerCannotAim(view, shot, limits);
}

/** Why a ship cannot aim at a target, if it cannot. */
export function cannotAimAt(
  view: View,
  { firer, target }: Omit<Engagement, 'attack'>,
  limits: Limits,
): string | undefined {
  if (!hasChart(view, target)) return noChart(target.id);

  if (limits.tacticalIntelligence) {
    const level = byId(gunnerOf(view, firer.id).intel, target.id)?.level;
    if (level !== undefined && level >= LEVEL_NEEDED) return undefined;
    return `${mention(firer.id)} has ${level ? `level ${level}` : 'no'} intel on ${mention(target.id)}, and aiming needs level ${LEVEL_NEEDED} (D202.24).`;
  }

  const rating = view.get(SensorRating, firer) ?? 0;
  const range = view.get(TrueRange, { firer, target });
  if (!range || range.amount <= aimingRange(rating)) return undefined;
  return `${mention(target.id)} is ${range.text} away, and ${mention(firer.id)}'s sensor rating of ${rating} aims out to ${aimingRange(rating)} (D202.24).`;
}
