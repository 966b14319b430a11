import { listed } from 'enfilade/combat';
import { exact, NOTHING, total } from './amounts.ts';
import {
  DELAY,
  isArmed,
  NONE,
  OVERLOAD,
  showMode,
  STANDARD,
  type HeavyWeapon,
  type Load,
} from './loads.ts';
import type { LoadOrder } from './order.ts';
import type { Expense, Price } from './plant.ts';

/** One turn's payment for a weapon, and the load that it buys. */
export interface Payment extends Expense {
  readonly load: Load;
}

const isHeld = ({ arming, load }: HeavyWeapon): boolean =>
  isArmed(load) && arming.hold !== undefined;

/** Energy 7: one that is armed and cannot be held loses its overload, and owes its last payment again. */
export const lapses = (weapon: HeavyWeapon): boolean => isArmed(weapon.load) && !isHeld(weapon);

const owesOnlyLast = (weapon: HeavyWeapon): boolean =>
  !isHeld(weapon) && weapon.load.paid + 1 >= weapon.load.of;

/** The extra energy that a weapon brings from earlier turns. */
export function extraIn(weapon: HeavyWeapon): number {
  const { arming, load } = weapon;
  return lapses(weapon) ? 0 : (load.partial ?? arming.loads?.[load.mode]?.extra ?? 0);
}

/** Energy 7 and 11: the mode that a loading asks for, and the extra energy that it puts in now. */
function asked(weapon: HeavyWeapon, loading: LoadOrder | undefined): { mode: string; put: number } {
  const { arming, load } = weapon;
  if (typeof loading === 'object') return { mode: OVERLOAD, put: loading.overload };
  if (loading === undefined) {
    const keeps = !lapses(weapon) && arming.loads?.[load.mode];
    return { mode: keeps ? load.mode : STANDARD, put: 0 };
  }
  const { extra = 0 } = arming.loads?.[loading] ?? {};
  return { mode: loading, put: Math.max(0, extra - extraIn(weapon)) };
}

/** Energy 7, 11 and 12: why a weapon cannot be loaded so in this turn, to follow its name. */
export function cannotLoad(weapon: HeavyWeapon, loading: LoadOrder): string | undefined {
  const { arming, load } = weapon;
  const { loads = {}, rests, delay } = arming;
  const [{ mode, put }, had] = [asked(weapon, loading), extraIn(weapon)];
  const modes = [STANDARD, ...Object.keys(loads), ...(delay === undefined ? [] : [DELAY])];
  const { extra = 0, perPoint } = loads[mode] ?? {};
  const choose = (): string => `Choose from ${listed([...modes, NONE])}.`;
  const early = `the last of its ${load.of} payments, and this is payment ${load.paid + 1}`;

  if (!modes.includes(mode)) return `has no load "${mode}" (energy 7). ${choose()}`;
  if (typeof loading === 'object' && perPoint === undefined) {
    return `takes its ${mode} whole or not at all (energy 11). ${choose()}`;
  }
  if (rests && load.fired) {
    return 'cannot arm in the turn after it fires (energy 7). Leave it out until the next turn.';
  }
  if (had && mode !== load.mode) {
    return `holds its ${load.mode}, which can only be kept or let go (energy 7). Give "${load.mode}" or "${NONE}".`;
  }
  if (had + put > extra) {
    return `takes ${extra} of ${mode} in all and has ${had}, so ${put} more will not fit (energy 11). Give at most ${extra - had}.`;
  }
  if (mode === DELAY && delay !== undefined && !owesOnlyLast(weapon)) {
    const why = isHeld(weapon)
      ? 'is armed, and has no payment to delay'
      : `can delay only ${early}`;
    return `${why} (energy 12). Give "${STANDARD}" in this turn.`;
  }
  if (extra && perPoint === undefined && load.paid + 1 < load.of) {
    return `takes its ${mode} with ${early} (energy 7). Give "${STANDARD}" in this turn.`;
  }
  return undefined;
}

/** Every way in which a weapon can be loaded in this turn. A part of an overload goes by halves. */
export function loadsFor(weapon: HeavyWeapon): LoadOrder[] {
  const { loads = {} } = weapon.arming;
  const halves = Math.max(0, 2 * ((loads[OVERLOAD]?.extra ?? 0) - extraIn(weapon)) - 1);
  const parts = Array.from({ length: halves }, (_, at) => ({ overload: (at + 1) / 2 }));
  return [STANDARD, ...Object.keys(loads), DELAY, NONE, ...parts].filter(
    (loading) => loading === NONE || !cannotLoad(weapon, loading),
  );
}

/** Energy 4: a weapon that would be lost if it were finished and not used is delayed by default. */
export const waitsByDefault = (weapon: HeavyWeapon): boolean =>
  weapon.arming.spoils === true && weapon.arming.delay !== undefined && owesOnlyLast(weapon);

/** Energy 7, 11 and 12: what a weapon owes for a loading that it can take. With none, it keeps its load. */
export function paymentFor(weapon: HeavyWeapon, loading?: LoadOrder): Payment {
  const { arming } = weapon;
  const { id, type, of, paid: before } = weapon.load;
  const price = (charge: readonly number[], holding = 0): Price => ({
    cost: total([...charge, holding]),
    warp: arming.warp ? total(charge) : NOTHING,
  });
  if (loading === DELAY && arming.delay !== undefined) {
    const load = { id, type, paid: of - 1, of, mode: STANDARD, delayed: true };
    return { ...price([arming.delay]), use: `${id} (${DELAY})`, load };
  }

  const [{ mode, put }, had] = [asked(weapon, loading), extraIn(weapon)];
  const { extra = 0, hold = arming.hold } = arming.loads?.[mode] ?? {};
  const [paid, has] = [Math.min(before + 1, of), had + put];
  const load = {
    id,
    type,
    paid,
    of,
    mode: extra && !has ? STANDARD : mode,
    ...(has > 0 && has < extra && { partial: has }),
  };
  const use = load.mode === STANDARD ? id : `${id} (${showMode(load)})`;
  // A load's own figure for holding counts from the turn after its extra went in.
  const holding = extra && !had ? arming.hold : hold;
  const { cost, warp } = isHeld(weapon)
    ? price([put], holding)
    : price([arming.payments?.[paid - 1] ?? 0, put]);
  return { use, load, cost, warp };
}

/** Energy 12: what a launch takes from the batteries to finish a weapon that is delayed. */
export const restOwed = ({ payments, delay = 0 }: HeavyWeapon['arming']): Price['cost'] =>
  exact(payments?.at(-1) ?? 0).sub(exact(delay));
