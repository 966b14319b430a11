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
import { nowIn } from './state.ts';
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

/** A judgement, as it is filled in. */
type Judging = { -readonly [Field in keyof Judgement]: Judgement[Field] };

function roll({ dice }: Context, { firer, target, weapon }: ImpulseShot, notation: string): number {
  return dice.roll(
    notation,
    'hit',
    () => `${mention(firer.id)}'s ${weapon.id} at ${mention(target.id)}`,
    attacking(firer),
  );
}

function rollBeam(context: Context, shot: ImpulseShot, table: BeamTable, judged: Judging): void {
  const { range, shift } = judged;
  judged.roll = roll(context, shot, '1d6');
  const { die, column, damage } = readBeam(table, range.total, judged.roll, shift.total);
  judged.read = { die, columns: column - bandOf(table, range.total) };
  const type = typeOfShot(shot);
  if (type !== shot.weapon.type) judged.mode = type;
  if (damage) judged.damage = context.reckon(ShotDamage, shot, damage);
}

/** A hit's parts. From a boundary a pulse is halved, and the stronger shield has the odd point. */
function partsOf(mode: Mode | undefined, band: number, halved: boolean): readonly number[] {
  const parts = [mode?.damage[band] ?? 0, ...(mode?.splash?.[band] ?? [])];
  if (!halved) return parts;
  const half = parts.reduce((total, part) => total + part) / 2;
  return [Math.ceil(half), Math.floor(half)];
}

function rollToHit(
  context: Context,
  shot: ImpulseShot,
  table: HitOrMissTable,
  judged: Judging,
  { pulse }: PlannedShot,
): void {
  const { range, shift, alsoShield } = judged;
  const mode = modeOfShot(context, shot, table);
  // A wave lock holds until the shift is worse than the one that it was made under.
  let hits = shift.total <= (pulse?.lockedUnder ?? -Infinity);
  if (!hits) {
    const hitNumber = hitNumberOf(context, shot, range);
    judged.roll = roll(context, shot, table.dice);
    judged.hitNumber = hitNumber;
    hits = hitNumber !== undefined && judged.roll + shift.total <= hitNumber.total;
  }
  if (mode !== table.modes[0]) judged.mode = mode?.name;
  if (pulse) {
    const { impulse } = nowIn(context);
    judged.pulse = { nth: pulse.nth, of: mode?.pulses ?? pulse.nth, impulse };
  }
  if (!hits) return;

  // Clause 8: the true range decides the damage.
  const [first = 0, ...splash] = partsOf(mode, bandOf(table, range.base), alsoShield !== undefined);
  judged.damage = context.reckon(ShotDamage, shot, first);
  if (splash.length) judged.splash = splash;
  if (!mode?.feedback || range.base > mode.feedback.within) return;
  // Feedback is reckoned now, while the weapon has its load, and is logged if a rule changes it.
  const feedback = context.reckon(FeedbackDamage, shot, mode.feedback.damage);
  if (feedback.modifiers.length) judged.feedback = feedback;
}

function* rollShot(planned: PlannedShot, context: Context): Script<RolledShot> {
  const { attack, weapon } = planned;
  const shot = impulseShot(context, attack, weapon);
  const table = tableOf(context, typeOfShot(shot));
  if (table.kind === 'seeking') throw new RangeError(`a ${shot.weapon.type} makes no hit roll`);

  const range = effectiveRangeOf(context, shot);
  const shift = context.reckon(Shift, shot, 0);
  const [shield, alsoShield] = planned.shields ?? shieldsStruck(context, shot);
  const judged: Judging = {
    ship: attack.ship,
    weapon,
    target: attack.target,
    from: shot.firer.at,
    to: shot.target.at,
    range,
    shift,
    shield,
    alsoShield,
  };
  if (table.kind === 'beam') rollBeam(context, shot, table, judged);
  else rollToHit(context, shot, table, judged, planned);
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
