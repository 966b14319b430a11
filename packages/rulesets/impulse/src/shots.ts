import { attacking, DeliveryOf, Shift, ShotForecast, type Shot } from 'enfilade/combat';
import {
  answer,
  mention,
  modify,
  provide,
  type Adjustment,
  type Context,
  type Hook,
  type Reckoning,
  type Script,
  type View,
} from 'enfilade/engine';
import { sheetOf, trackValue } from 'enfilade/mechanics/damage-chart';
import { bandOf, hitNumberAt, readBeam } from './arithmetic.ts';
import { ShotJudged, type Judgement } from './events.ts';
import { hexRange } from './hex.ts';
import { shieldsStruck } from './shield-struck.ts';
import { CurrentImpulse } from './state.ts';
import type { BeamTable, HitOrMissTable, Mode } from './table-schema.ts';
import {
  EffectiveRange,
  FeedbackDamage,
  HitNumber,
  impulseShot,
  modeOfShot,
  RollShot,
  ShotDamage,
  tableOf,
  typeOfShot,
  type ImpulseShot,
  type PlannedShot,
  type RolledShot,
} from './tokens.ts';

/** Impulse 8: a shot's effective range. */
export const effectiveRangeOf = ({ reckon }: View, shot: ImpulseShot): Reckoning =>
  reckon(EffectiveRange, shot, hexRange(shot.firer.at, shot.target.at));

function hitNumberOf(view: View, shot: ImpulseShot, range: Reckoning): Reckoning | undefined {
  const table = tableOf(view, typeOfShot(shot));
  const base = table.kind === 'hit-or-miss' ? hitNumberAt(table, range.total) : undefined;
  return base === undefined ? undefined : view.reckon(HitNumber, shot, base);
}

type Circumstances = Pick<Judgement, 'range' | 'shift' | 'alsoShield'> & Pick<PlannedShot, 'pulse'>;
type Result = Partial<Judgement>;

function roll({ dice }: Context, { firer, target, weapon }: ImpulseShot, notation: string): number {
  return dice.roll(
    notation,
    'hit',
    `${mention(firer.id)}'s ${weapon.id} at ${mention(target.id)}`,
    attacking(firer),
  );
}

function rollBeam(
  context: Context,
  shot: ImpulseShot,
  table: BeamTable,
  at: Circumstances,
): Result {
  const rolled = roll(context, shot, '1d6');
  const { die, column, damage } = readBeam(table, at.range.total, rolled, at.shift.total);
  const read = { die, columns: column - bandOf(table, at.range.total) };
  const type = typeOfShot(shot);
  return {
    roll: rolled,
    read,
    ...(type !== shot.weapon.type && { mode: type }),
    ...(damage && { damage: context.reckon(ShotDamage, shot, damage) }),
  };
}

/** A hit's parts. From a boundary a pulse is halved, and the stronger shield has the odd point. */
function partsOf(mode: Mode | undefined, band: number, halved: boolean): readonly number[] {
  const parts = [mode?.damage[band] ?? 0, ...(mode?.splash?.[band] ?? [])];
  if (!halved) return parts;
  const half = parts.reduce((total, part) => total + part) / 2;
  return [Math.ceil(half), Math.floor(half)];
}

/** The feedback of a hit, if a rule changes it. It is reckoned now, while the weapon has its load. */
function changedFeedback(
  view: View,
  shot: ImpulseShot,
  mode: Mode | undefined,
  range: number,
): Result {
  if (!mode?.feedback || range > mode.feedback.within) return {};
  const feedback = view.reckon(FeedbackDamage, shot, mode.feedback.damage);
  return feedback.modifiers.length ? { feedback } : {};
}

function rollToHit(
  context: Context,
  shot: ImpulseShot,
  table: HitOrMissTable,
  at: Circumstances,
): Result {
  const { range, shift, pulse, alsoShield } = at;
  const mode = modeOfShot(context, shot);
  const { impulse } = context.read(CurrentImpulse).now;
  const fired = {
    ...(mode !== table.modes[0] && { mode: mode?.name }),
    ...(pulse && { pulse: { nth: pulse.nth, of: mode?.pulses ?? pulse.nth, impulse } }),
  };
  // Clause 8: the true range decides the damage.
  const [first = 0, ...splash] = partsOf(mode, bandOf(table, range.base), alsoShield !== undefined);
  const hit = (): Result => ({
    damage: context.reckon(ShotDamage, shot, first),
    ...(splash.length > 0 && { splash }),
    ...changedFeedback(context, shot, mode, range.base),
  });

  // A wave lock holds until the shift is worse than the one that it was made under.
  if (shift.total <= (pulse?.lockedUnder ?? -Infinity)) return { ...fired, ...hit() };
  const hitNumber = hitNumberOf(context, shot, range);
  const rolled = roll(context, shot, table.dice);
  const hits = hitNumber !== undefined && rolled + shift.total <= hitNumber.total;
  return { roll: rolled, hitNumber, ...fired, ...(hits && hit()) };
}

function* rollShot(planned: PlannedShot, context: Context): Script<RolledShot> {
  const { attack, weapon, pulse } = planned;
  const shot = impulseShot(context, attack, weapon);
  const table = tableOf(context, typeOfShot(shot));
  if (table.kind === 'seeking') throw new RangeError(`a ${shot.weapon.type} makes no hit roll`);

  const [range, shift] = [effectiveRangeOf(context, shot), context.reckon(Shift, shot, 0)];
  const [shield, alsoShield] = planned.shields ?? shieldsStruck(context, shot);
  const judged: Judgement = {
    ship: attack.ship,
    weapon,
    target: attack.target,
    from: shot.firer.at,
    to: shot.target.at,
    range,
    shift,
    shield,
    alsoShield,
    ...(table.kind === 'beam'
      ? rollBeam(context, shot, table, { range, shift })
      : rollToHit(context, shot, table, { range, shift, pulse, alsoShield })),
  };
  return { attack, event: yield ShotJudged(judged, planned.event), ...judged };
}

/** Impulse 8: the scanner value lengthens the range, unless the table has it shift the roll. */
function scanner(view: View, shot: Shot, shifts: boolean): Adjustment | undefined {
  const amount = trackValue(sheetOf(view, shot.firer.id), 'scanner');
  if (!amount) return undefined;
  const table = tableOf(view, typeOfShot(shot));
  const tableShifts = table.kind === 'hit-or-miss' && table.scannerShifts === true;
  return tableShifts === shifts ? { amount, reason: 'scanner', clause: '8' } : undefined;
}

const forecast = (of: (view: View, shot: ImpulseShot) => Reckoning | undefined): Hook =>
  answer(ShotForecast, ({ attack, weapon }, view) =>
    of(view, impulseShot(view, attack, weapon.id)),
  );

/** Impulse 8 and the weapons' tables: the hit rolls. */
export const shots: readonly Hook[] = [
  provide(RollShot, rollShot),

  modify(EffectiveRange, (shot, view) => scanner(view, shot, false)),
  modify(Shift, (shot, view) => scanner(view, shot, true)),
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

  forecast(effectiveRangeOf),
  forecast(({ reckon }, shot) => reckon(Shift, shot, 0)),
  forecast((view, shot) => hitNumberOf(view, shot, effectiveRangeOf(view, shot))),
];
