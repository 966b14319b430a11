import {
  AttackDeclared,
  Conditions,
  counted,
  DeliveryOf,
  FireSustained,
  MayAttack,
  presentVessel,
  ReadyShot,
  sheetPanel,
  shotOf,
  SIZE_CLASS,
  SizeClass,
  survivingVessel,
  vesselOf,
  VesselReport,
  type DeclaredAttack,
  type Source,
} from 'enfilade/combat';
import {
  answer,
  byId,
  defaulted,
  defineRule,
  guard,
  handle,
  mention,
  modify,
  replace,
  veto,
  when,
  type Output,
  type Script,
  type View,
} from 'enfilade/engine';
import {
  ChooseRow,
  damageChart,
  MayBreakLock,
  reachedExcess,
  RowStruck,
  type InternalHit,
} from 'enfilade/mechanics/damage-chart';
import { electronicWarfare, NetEcm } from 'enfilade/mechanics/electronic-warfare';
import * as z from 'zod/mini';
import { candidates } from './candidates.ts';
import {
  AimLost,
  IntelGained,
  LockLost,
  LockTaken,
  OrderedLockLost,
  WeaponAimed,
} from './events.ts';
import { AimField, aimsOf, Intel, TargettingFields } from './fields.ts';
import { cannotAimAt, namesNothing, weaponCannotAim, type Limits } from './limits.ts';
import { HitAimField, OrderedAim, orderedAimLimits, orderedRow } from './ordered-aim.ts';
import { momentOf, priceOf } from './price.ts';
import { gunnerOf, Gunners, lockOn, type Combination } from './state.ts';

const AIMED = 'aimed';

function holdsLock(view: View, ship: string, combination: Combination): boolean {
  const lock = lockOn(gunnerOf(view, ship), combination);
  return lock !== undefined && lock.lostAt === undefined;
}

function takeLock(view: View, ship: string, { target, row }: Combination, ecm = 0): Output {
  return LockTaken({ ship, target, row, ecm, total: gunnerOf(view, ship).ecm + ecm });
}

/** D202.11 and D202.13: an attack names its combinations as it is declared. */
function* takeAim(view: View, attack: DeclaredAttack, rebuyCosts: boolean): Script {
  const { ship, target } = attack;
  for (const { weapon, row } of aimsOf(attack)) {
    const ecm = priceOf(view, ship, { target, row }, rebuyCosts);
    if (ecm === undefined) {
      const reason = `the lock on row ${row} of ${mention(target)} has only just been lost (D202.13).`;
      yield AimLost({ ship, weapon, reason });
      continue;
    }
    if (!holdsLock(view, ship, { target, row })) {
      yield takeLock(view, ship, { target, row }, ecm);
    }
    const sustained = view.get(DeliveryOf, shotOf(view, attack, weapon)) === 'sustained';
    yield WeaponAimed({ ship, weapon, target, row, sustained });
  }
}

/** D202.24 is tested at each shot and pulse, and D202.11 names the combination anew each turn. */
function keepAim(view: View, { ship, weapon }: Source, limits: Limits): Output {
  const gunner = gunnerOf(view, ship);
  const aim = byId(gunner.aims, weapon);
  if (!aim) return undefined;
  const [firer, target] = [vesselOf(view, ship), vesselOf(view, aim.target)];
  const reason = cannotAimAt(view, { firer, target }, limits);
  if (reason) return AimLost({ ship, weapon, reason });
  return lockOn(gunner, aim)
    ? undefined
    : takeLock(view, ship, aim, priceOf(view, ship, aim, true));
}

/** The row that a hit is aimed at, if its lock holds. D202.22: a PPD keeps it even if not. */
function aimedRow(view: View, hit: InternalHit): number | undefined {
  const { ship: target, source } = hit;
  if (!source) return orderedRow(view, hit);
  const aim = byId(gunnerOf(view, source.ship).aims, source.weapon);
  if (aim?.target !== target) return undefined;
  return aim.sustained || holdsLock(view, source.ship, aim) ? aim.row : undefined;
}

/** D202.13. A hit with no source is one of a `damage` order. */
function loseLock(view: View, source: Source | undefined, combination: Combination): Output {
  if (!source) return OrderedLockLost(combination);
  const { ship, weapon } = source;
  if (!holdsLock(view, ship, combination)) return undefined;
  const keptBy = byId(gunnerOf(view, ship).aims, weapon)?.sustained ? weapon : undefined;
  return LockLost({ ship, ...combination, moment: momentOf(view), keptBy });
}

/** D202: weapons are aimed at a row of the damage chart, at a price in ECM. */
export const selectiveTargetting = defineRule({
  id: 'selective-targetting',
  aliases: ['selective-targeting'],
  version: '2.0.0',
  since: '0.1.0',
  marksUnits: true,
  migrations: [
    {
      from: '1.0.0',
      corrected:
        "The range for aiming is tested again when sealed fire resolves, and a lock that a PPD breaks is logged as lost to the ship's other weapons.",
    },
  ],
  about: 'D202: weapons are aimed at a row of the damage chart, at a price in ECM.',
  requires: [damageChart, electronicWarfare],
  options: z.strictObject({
    intelligentSwordfish: defaulted(
      z.boolean(),
      false,
      'D202.1: whether an intelligent swordfish drone may aim its phaser.',
    ),
    rebuyCosts: defaulted(
      z.boolean(),
      false,
      'D202.13: whether a lost lock costs its ECM again when it is taken again.',
    ),
    tacticalIntelligence: defaulted(
      z.boolean(),
      false,
      'D202.24: whether aiming needs level F on the target, in place of the range test.',
    ),
  }),
  defines: [
    AimField,
    TargettingFields,
    Intel,
    Gunners,
    HitAimField,
    OrderedAim,
    OrderedLockLost,
    LockTaken,
    WeaponAimed,
    LockLost,
    AimLost,
    IntelGained,
  ],

  rules: ({ rebuyCosts, ...limits }) => [
    guard([LockTaken, WeaponAimed]),
    veto(MayAttack, namesNothing),
    orderedAimLimits,
    ...candidates(limits),

    // D202.1, D202.21, D202.23 and D202.24: an order that aims what cannot aim is refused whole.
    veto(MayAttack, (engagement, view) => {
      const { attack } = engagement;
      const aims = aimsOf(attack);
      for (const { weapon } of aims) {
        const reason = weaponCannotAim(view, shotOf(view, attack, weapon), limits);
        if (reason)
          return `${reason} To aim only some weapons, give "aim" a row for each, as in { WEAPON: ROW }.`;
      }
      const reason = aims.length ? cannotAimAt(view, engagement, limits) : undefined;
      return reason && `${reason} It can fire without aiming.`;
    }),

    when(AttackDeclared, (attack, view) =>
      AimField.of(attack).aim === undefined ? undefined : takeAim(view, attack, rebuyCosts),
    ),
    when(FireSustained, (pulse, view) => keepAim(view, pulse, limits)),
    replace(ReadyShot, function* (shot, view, original) {
      yield keepAim(view, { ship: shot.firer.id, weapon: shot.weapon.id }, limits);
      yield original(shot);
    }),

    modify(NetEcm, ({ firer, target }, view) => {
      const { ecm, locks } = gunnerOf(view, firer.id);
      if (!ecm || (view.get(SizeClass, target) ?? 0) > SIZE_CLASS.smallestShip) return undefined;
      const reason = `aiming at ${counted(locks.length, 'combination')}`;
      return { amount: ecm, reason, clause: 'D202.11' };
    }),

    // D202.12: the row needs no roll.
    replace(ChooseRow, (choosing, view, roll) => {
      const row = choosing.first ? aimedRow(view, choosing.hit) : undefined;
      return row === undefined ? roll(choosing) : { row, how: AIMED };
    }),

    // D202.13: an aimed hit that reaches excess damage breaks the lock.
    when(RowStruck, (struck, view) => {
      const { source, ship: target, row, how, fatal } = struck;
      if (how !== AIMED || !reachedExcess(struck) || fatal) return undefined;
      return view.objection(MayBreakLock, struck)
        ? undefined
        : loseLock(view, source, { target, row });
    }),

    handle(Intel, (order, context) => {
      presentVessel(context, order.target, ['target']);
      survivingVessel(context, order.ship);
      return IntelGained(order);
    }),

    answer(VesselReport, ({ id }, view) => ({ selectiveEcm: gunnerOf(view, id).ecm })),
    answer(Conditions, ({ id }, view) => {
      const { ecm } = gunnerOf(view, id);
      return ecm ? `${ecm} ECM from aiming` : undefined;
    }),
    sheetPanel('Locks', ({ id }, view) =>
      gunnerOf(view, id).locks.map(({ target, row, lostAt }) => ({
        label: `row ${row} of ${target}`,
        value: lostAt === undefined ? 'held' : 'lost',
      })),
    ),
  ],
});
