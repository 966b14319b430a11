import {
  combat,
  defineShipState,
  named,
  vesselOf,
  WeaponDestroyed,
  WeaponLaunched,
  type Source,
  type Vessel,
  type Weapon,
} from 'enfilade/combat';
import { byId, secret, when, type Hook, type View } from 'enfilade/engine';
import { instantAfter, IsArmed, lastsTo, nowIn, type Instant } from 'enfilade/rulesets/impulse';
import { PlasmaKept } from './events.ts';
import { isTube } from './fields.ts';
import { launchesOf } from './state.ts';

const IMPULSES_KEPT = 8;

interface Kept {
  tubes: { id: string; until: Instant }[];
}

function forget(ships: (Kept & { id: string })[], { ship, weapon }: Source): void {
  const kept = byId(ships, ship);
  if (kept?.tubes.length) kept.tubes = kept.tubes.filter(({ id }) => id !== weapon);
}

/** Each ship's tubes that were lost with plasma in them, which only its own side knows. */
export const LostTubes = defineShipState<Kept>('lost-tubes', {
  initial: () => ({ tubes: [] }),
  secret: true,
  reducers: (on) => [
    // One that is repaired and lost again is judged afresh.
    on(WeaponDestroyed, forget),
    on(PlasmaKept, (ships, { ship, weapon: id, until }) =>
      named(ships, ship).tubes.push({ id, until }),
    ),
    on(WeaponLaunched, forget),
  ],
});

/** Seeking-weapons 11: the last impulse in which a lost tube may launch, if it still may. */
export function keptUntil(view: View, { id: ship }: Vessel, weapon: Weapon): Instant | undefined {
  if (!weapon.destroyed || !isTube(weapon)) return undefined;
  const until = byId(LostTubes.of(view, ship).tubes, weapon.id)?.until;
  return until && lastsTo(until, nowIn(view)) ? until : undefined;
}

/** Whether a launcher is destroyed, with nothing left in it to launch. */
export const isPastLaunching = (view: View, firer: Vessel, weapon: Weapon): boolean =>
  weapon.destroyed && !keptUntil(view, firer, weapon);

/** Seeking-weapons 11 (FP1.7): a tube that is armed when damage destroys it keeps its plasma. */
export const lostTubes: Hook = when(WeaponDestroyed, ({ ship, weapon: id }, view, { by }) => {
  const firer = vesselOf(view, ship);
  const weapon = named(firer.weapons, id);
  // What `combat` itself destroys is the referee's correction, and no damage.
  if (!isTube(weapon) || by === combat.id) return undefined;
  const now = nowIn(view);
  const hasLaunched = launchesOf(view, ship, weapon).at(-1)?.launched.turn === now.turn;
  if (!(view.get(IsArmed, { firer, weapon }) ?? !hasLaunched)) return undefined;
  const until = instantAfter(now, IMPULSES_KEPT);
  return secret(firer.side, PlasmaKept({ ship, weapon: id, until }));
});
