import {
  AppliesModifier,
  attacking,
  noFireAtSelf,
  refereesModifier,
  Shift,
  ShotFired,
  ShotForecast,
  shotOf,
  type Declaration,
} from 'enfilade/combat';
import {
  answer,
  byId,
  countAs,
  mention,
  modify,
  provide,
  veto,
  type Adjustment,
  type Context,
  type Hook,
  type Reckoning,
  type Script,
  type View,
} from 'enfilade/engine';
import { hitDamage, judgeTest, rangeBand } from './arithmetic.ts';
import { GunneryTested, PilotingTested, type Judgement } from './events.ts';
import type { SpanVessel } from './fields.ts';
import { distance, offBow, showPast } from './plane.ts';
import { hasFired } from './state.ts';
import {
  GunneryTn,
  HitDamage,
  MayEvade,
  MayFire,
  PilotingTn,
  RollAttack,
  ShotCount,
  type PlannedAttack,
  type RolledAttack,
  type SpanShot,
} from './tokens.ts';

/** Span 5: how far off the bow a fixed weapon bears, in degrees. */
export const FIXED_ARC = 45;
const TN_PER_SHIFT = -2;

/** One weapon of a declared attack, as things stand. */
export const spanShot = shotOf<SpanVessel>;

/** Each attack that these declarations come to, in the order named. */
export function planAttacks(view: View, declarations: readonly Declaration[]): PlannedAttack[] {
  const planned: PlannedAttack[] = [];
  for (const { attack, event } of declarations) {
    for (const weapon of attack.weapons) {
      const of = view.reckon(ShotCount, spanShot(view, attack, weapon), 1);
      for (let nth = 1; nth <= of.total; nth++) planned.push({ attack, event, weapon, nth, of });
    }
  }
  return planned;
}

type Judging = { -readonly [Field in keyof Judgement]: Judgement[Field] };

/** Span 1 and 4: what a Gunnery roll comes to against a TN. */
export function judgeAttack(view: View, shot: SpanShot, tn: Reckoning, roll: number): Judgement {
  const { attack, firer, target, weapon } = shot;
  const { success, degrees } = judgeTest(tn.total, roll);
  const test: Judging = { ship: firer.id, weapon: weapon.id, target: target.id, tn, roll, degrees };
  if (!success) return test;
  const damage = view.reckon(
    HitDamage,
    { attack, firer, target, weapon, degrees },
    hitDamage(weapon, degrees),
  );
  test.hit = { each: weapon.damage, damage };
  return test;
}

function pilotingTn(view: View, shot: SpanShot): Reckoning | undefined {
  const { piloting } = shot.target;
  if (piloting === undefined || view.objection(MayEvade, shot)) return undefined;
  return view.reckon(PilotingTn, shot, piloting);
}

function* rollAttack(planned: PlannedAttack, context: Context): Script<RolledAttack> {
  if (planned.rejudged) return planned.rejudged;
  const { attack, weapon, nth, of } = planned;
  const { dice, reckon } = context;
  const causes = [planned.event];

  // Span 3: the defender's Test comes first.
  let evasion = 0;
  let shot = spanShot(context, attack, weapon);
  const defence = pilotingTn(context, shot);
  if (defence) {
    const label = (): string => `${mention(attack.target)}'s pilot, TN ${defence.total}`;
    const roll = dice.roll('2d12', 'piloting', label, shot.target);
    const { success, degrees } = judgeTest(defence.total, roll);
    evasion = degrees;
    causes.push(
      yield PilotingTested({ ship: attack.target, tn: defence, roll, success, degrees }, causes),
    );
    shot = spanShot(context, attack, weapon);
  }

  const { firer, target } = shot;
  const tn = reckon(
    GunneryTn,
    { attack, firer, target, weapon: shot.weapon, evasion },
    firer.gunnery,
  );
  const label = (): string =>
    `${mention(attack.ship)}'s ${weapon} at ${mention(attack.target)}, TN ${tn.total}`;
  const judged = judgeAttack(
    context,
    shot,
    tn,
    dice.roll('2d12', 'gunnery', label, attacking(firer)),
  );
  const event = yield GunneryTested(
    of.total === 1 ? judged : { ...judged, shot: { nth, of } },
    causes,
  );
  return { attack, event, planned, ...judged };
}

/** A Gunnery Test is a shot. AV never wears down, so every loss is an event of `combat`. */
export const shots = countAs(
  GunneryTested,
  ShotFired,
  ({ ship, weapon, target, tn, roll, hit }) => {
    return { ship, weapon, target, reckoning: tn, roll, hit: hit !== undefined };
  },
);

const unlessNil = (amount: number, reason: string, clause: string): Adjustment | undefined =>
  amount ? { amount, reason, clause } : undefined;

const forecast = (of: (view: View, shot: SpanShot) => Reckoning | undefined): Hook =>
  answer(ShotForecast, ({ attack, weapon }, view) => of(view, spanShot(view, attack, weapon.id)));

/** Span 1 to 3, 5 and 6: who may fire, and the Tests. */
export const gunnery: readonly Hook[] = [
  provide(RollAttack, rollAttack),

  noFireAtSelf,
  veto(MayFire, ({ firer, weapon, alongside }, view) =>
    byId(alongside, weapon.id) || hasFired(view, firer.id, weapon.id)
      ? `${mention(firer.id)}'s ${weapon.id} fires once a Round (span 6). It is ready again next Round.`
      : undefined,
  ),
  veto(MayFire, ({ firer, target, weapon }) => {
    const spans = distance(firer.at, target.at);
    if (rangeBand(weapon.range, spans)) return undefined;
    return `${mention(target.id)} is ${showPast(spans, weapon.range[2])} Spans away, and ${mention(firer.id)}'s ${weapon.id} reaches ${weapon.range[2]} (span 2).`;
  }),
  veto(MayFire, ({ firer, target, weapon }) => {
    if (weapon.mount !== 'fixed' || firer.kind === 'station') return undefined;
    const angle = offBow(firer.at, firer.heading, target.at);
    if (angle <= FIXED_ARC) return undefined;
    return `${mention(target.id)} is ${showPast(angle, FIXED_ARC)}° off ${mention(firer.id)}'s bow, and the fixed ${weapon.id} bears within ${FIXED_ARC}° (span 5).`;
  }),

  modify(PilotingTn, ({ target }) => unlessNil(target.defense, 'defense', '3')),
  modify(GunneryTn, ({ firer }) => unlessNil(firer.offense, 'offense', '2')),
  modify(GunneryTn, ({ firer, target, weapon }) => {
    const band = rangeBand(weapon.range, distance(firer.at, target.at));
    return band?.modifier ? unlessNil(band.modifier, `${band.name} range`, '2') : undefined;
  }),
  modify(GunneryTn, ({ evasion }) => unlessNil(-evasion, 'evasion', '3')),
  modify(GunneryTn, refereesModifier),
  answer(AppliesModifier, () => true as const),
  modify(GunneryTn, (shot, { reckon }) => {
    const working = reckon(Shift, shot, 0);
    if (!working.total) return undefined;
    return { amount: TN_PER_SHIFT * working.total, reason: `shift of ${working.total}`, working };
  }),

  forecast(({ reckon }, shot) => reckon(GunneryTn, { ...shot, evasion: 0 }, shot.firer.gunnery)),
  forecast(pilotingTn),
  forecast(({ reckon }, shot) => {
    const shots = reckon(ShotCount, shot, 1);
    return shots.modifiers.length ? shots : undefined;
  }),
];
