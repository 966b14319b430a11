import { AttackDeclared, defineShipState, named, shipName, TurnEnded } from 'enfilade/combat';
import { byId, type Frozen, type View } from 'enfilade/engine';
import * as z from 'zod/mini';
import { AimLost, IntelGained, LockLost, LockTaken, WeaponAimed } from './events.ts';

/** A target and a row of its chart. */
export interface Combination {
  target: string;
  row: number;
}

/** A combination that a ship has named in this turn. */
export interface Lock extends Combination {
  /** The moment at which it was lost, while it is. */
  lostAt?: number;
}

/** One ship's aiming. */
export interface Gunner {
  id: string;
  /** This turn's natural ECM against its own fire. */
  ecm: number;
  locks: Lock[];
  /** By weapon, where its latest shot is aimed. */
  aims: (Combination & { id: string; sustained: boolean })[];
  /** By target, its level of tactical intelligence. */
  intel: { id: string; level: string }[];
}

/** A ship's lock on a combination, held or lost, if it has named it in this turn. */
export function lockOn<Held extends Frozen<Lock>>(
  { locks }: { readonly locks: readonly Held[] },
  { target, row }: Frozen<Combination>,
): Held | undefined {
  return locks.find((lock) => lock.target === target && lock.row === row);
}

function dropAims(gunner: Gunner, weapons: readonly string[]): void {
  if (gunner.aims.length) gunner.aims = gunner.aims.filter(({ id }) => !weapons.includes(id));
}

/** Every ship's aiming, in the order listed. */
export const Gunners = defineShipState<Omit<Gunner, 'id'>>('gunners', {
  initial: () => ({ ecm: 0, locks: [], aims: [], intel: [] }),
  references: z.object({
    locks: z.array(z.object({ target: shipName })),
    aims: z.array(z.object({ target: shipName })),
    intel: z.array(z.object({ id: shipName })),
  }),
  reducers: (on) => [
    on.peek(AttackDeclared, (gunners, { ship, weapons }) =>
      dropAims(named(gunners, ship), weapons),
    ),
    on(AimLost, (gunners, { ship, weapon }) => dropAims(named(gunners, ship), [weapon])),
    on.peek(WeaponAimed, (gunners, { ship, weapon, ...aim }) => {
      named(gunners, ship).aims.push({ id: weapon, ...aim });
    }),

    on.peek(LockTaken, (gunners, { ship, target, row, ecm }) => {
      const gunner = named(gunners, ship);
      const lock = lockOn(gunner, { target, row });
      if (lock) delete lock.lostAt;
      else gunner.locks.push({ target, row });
      gunner.ecm += ecm;
    }),
    on(LockLost, (gunners, { ship, moment, ...combination }) => {
      const lock = lockOn(named(gunners, ship), combination);
      if (lock) lock.lostAt = moment;
    }),
    on.peek(TurnEnded, (gunners) => {
      for (const gunner of gunners) {
        if (gunner.locks.length) Object.assign(gunner, { ecm: 0, locks: [] });
      }
    }),

    on(IntelGained, (gunners, { ship, target, level }) => {
      const { intel } = named(gunners, ship);
      const known = byId(intel, target);
      if (known) known.level = level;
      else intel.push({ id: target, level });
    }),
  ],
});

/** A ship's aiming as it stands. */
export function gunnerOf({ read }: View, id: string): Frozen<Gunner> {
  return named(read(Gunners), id);
}
