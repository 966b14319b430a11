import { DeliveryOf, Shift, ShotForecast } from 'enfilade/combat';
import {
  answer,
  modify,
  provide,
  type Context,
  type Hook,
  type Reckoning,
  type Script,
  type View,
} from 'enfilade/engine';
import { sheetOf, trackValue } from 'enfilade/mechanics/damage-chart';
import { bandOf, hitNumberAt, modeOf, readBeam } from './arithmetic.ts';
import { ShotJudged, type Judgement } from './events.ts';
import { ImpulseAttackFields, isShielded } from './fields.ts';
import { bearing, hexRange, shieldsFacing } from './hex.ts';
import { strongestFirst } from './shields.ts';
import { CurrentImpulse } from './state.ts';
import type { BeamTable, HitOrMissTable, Mode } from './table-schema.ts';
import {
  EffectiveRange,
  HitNumber,
  impulseShot,
  RollShot,
  ShotDamage,
  tableOf,
  type ImpulseShot,
  type PlannedShot,
  type RolledShot,
} from './tokens.ts';

/** The mode that a shot is fired in, if its weapon has modes. */
export function modeOfShot(
  view: View,
  { attack, weapon }: { readonly attack: object; readonly weapon: { readonly type: string } },
): Mode | undefined {
  return modeOf(tableOf(view, weapon.type), ImpulseAttackFields.of(attack).mode);
}

const rangeOf = ({ reckon }: View, shot: ImpulseShot): Reckoning =>
  reckon(EffectiveRange, shot, hexRange(shot.firer.at, shot.target.at));

function hitNumberOf(view: View, shot: ImpulseShot, range: Reckoning): Reckoning | undefined {
  const table = tableOf(view, shot.weapon.type);
  const base = table.kind === 'hit-or-miss' ? hitNumberAt(table, range.total) : undefined;
  return base === undefined ? undefined : view.reckon(HitNumber, shot, base);
}

/** Impulse 4: the shield that faces the firer. Of two, the one named, or else the stronger. */
function shieldStruck({ attack, firer, target }: ImpulseShot): number | undefined {
  if (!isShielded(target)) return undefined;
  const facing = shieldsFacing(bearing(target, firer.at));
  const { shield = 0 } = ImpulseAttackFields.of(attack);
  return facing.includes(shield) ? shield : strongestFirst(target.shields, facing)[0];
}

type Setting = Pick<Judgement, 'range' | 'shift'> & Pick<PlannedShot, 'pulse'>;
type Result = Partial<Judgement>;

function roll({ dice }: Context, { firer, target, weapon }: ImpulseShot, notation: string): number {
  return dice.roll(notation, 'hit', `${firer.id}'s ${weapon.id} at ${target.id}`);
}

function rollBeam(context: Context, shot: ImpulseShot, table: BeamTable, at: Setting): Result {
  const rolled = roll(context, shot, '1d6');
  const { die, column, damage } = readBeam(table, at.range.total, rolled, at.shift.total);
  const read = { die, columns: column - bandOf(table, at.range.total) };
  return {
    roll: rolled,
    read,
    ...(damage && { damage: context.reckon(ShotDamage, shot, damage) }),
  };
}

function rollToHit(
  context: Context,
  shot: ImpulseShot,
  table: HitOrMissTable,
  at: Setting,
): Result {
  const { range, shift, pulse } = at;
  const mode = modeOfShot(context, shot);
  const { impulse } = context.read(CurrentImpulse).now;
  const fired = {
    ...(mode !== table.modes[0] && { mode: mode?.name }),
    ...(pulse && { pulse: { nth: pulse.nth, of: mode?.pulses ?? pulse.nth, impulse } }),
  };
  // Clause 8: the true range decides the damage.
  const band = bandOf(table, range.base);
  const hit = (): Result => ({
    damage: context.reckon(ShotDamage, shot, mode?.damage[band] ?? 0),
    ...(mode?.splash && { splash: mode.splash[band] }),
  });

  // A wave lock holds until the shift is worse than the one that it was made under.
  if (shift.total <= (pulse?.lockedUnder ?? -Infinity)) return { ...fired, ...hit() };
  const hitNumber = hitNumberOf(context, shot, range);
  const rolled = roll(context, shot, table.dice);
  const hits = hitNumber !== undefined && rolled + shift.total <= hitNumber.total;
  return { ...fired, roll: rolled, hitNumber, ...(hits && hit()) };
}

function* rollShot(planned: PlannedShot, context: Context): Script<RolledShot> {
  const { attack, weapon, pulse } = planned;
  const shot = impulseShot(context, attack, weapon);
  const table = tableOf(context, shot.weapon.type);
  if (table.kind === 'seeking') throw new RangeError(`a ${shot.weapon.type} makes no hit roll`);

  const [range, shift] = [rangeOf(context, shot), context.reckon(Shift, shot, 0)];
  const judged: Judgement = {
    ...{ ship: attack.ship, weapon, target: attack.target },
    ...{ from: shot.firer.at, to: shot.target.at, range, shift },
    shield: modeOfShot(context, shot)?.enveloping ? undefined : shieldStruck(shot),
    ...(table.kind === 'beam'
      ? rollBeam(context, shot, table, { range, shift })
      : rollToHit(context, shot, table, { range, shift, pulse })),
  };
  return { ...judged, attack, event: yield ShotJudged(judged, planned.event) };
}

const forecast = (of: (view: View, shot: ImpulseShot) => Reckoning | undefined): Hook =>
  answer(ShotForecast, ({ attack, weapon }, view) =>
    of(view, impulseShot(view, attack, weapon.id)),
  );

/** Impulse 8 and the weapons' tables: the hit rolls. */
export const shots: readonly Hook[] = [
  provide(RollShot, rollShot),

  modify(EffectiveRange, ({ firer }, view) => {
    const amount = trackValue(sheetOf(view, firer.id), 'scanner');
    return amount ? { amount, reason: 'scanner', clause: '8' } : undefined;
  }),
  modify(HitNumber, (shot, view) => {
    const { hitBonus, name = 'mode' } = modeOfShot(view, shot) ?? {};
    return hitBonus ? { amount: hitBonus, reason: name } : undefined;
  }),

  answer(DeliveryOf, (shot, view) => {
    if (tableOf(view, shot.weapon.type).kind === 'seeking') return 'seeking';
    const mode = modeOfShot(view, shot);
    if (mode?.enveloping) return 'enveloping';
    return mode?.pulses ? 'sustained' : 'direct';
  }),

  forecast(rangeOf),
  forecast(({ reckon }, shot) => reckon(Shift, shot, 0)),
  forecast((view, shot) => hitNumberOf(view, shot, rangeOf(view, shot))),
];
