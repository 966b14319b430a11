import { GuessSecrets, TurnEnded, WeaponLaunched, type Source } from 'enfilade/combat';
import type { Vessel } from 'enfilade/combat';
import { byId, defineState, replace, type Hook, type View } from 'enfilade/engine';
import { EwChanged } from 'enfilade/mechanics/electronic-warfare';
import { speedsAreFixed } from 'enfilade/rules/movement';
import { nowIn, ShotJudged } from 'enfilade/rulesets/impulse';
import { heavyWeapons } from './budget.ts';
import { OVERLOAD, STANDARD, type HeavyWeapon, type Load } from './loads.ts';
import { needsEnergy } from './plant.ts';
import { takeDefaults } from './spending.ts';
import { changeStores, storesOf } from './state.ts';

/** What all have seen a ship spend power on, and in which turn. */
interface Spent {
  turn: number;
  weapons: { id: string; turn: number }[];
  ew: { id: string; turn: number; ecm: number; eccm: number }[];
}

const keyOf = ({ ship, weapon }: Source): string => `${ship} ${weapon}`;

function put<Entry extends { id: string }>(entries: Entry[], entry: Entry): void {
  const at = entries.findIndex(({ id }) => id === entry.id);
  entries[at < 0 ? entries.length : at] = entry;
}

/** Only captains read this. */
export const SeenSpent = defineState<Spent>('energy-seen-spent', {
  initial: () => ({ turn: 1, weapons: [], ew: [] }),
  reducers: (on) => [
    on(TurnEnded, (seen) => seen.turn++),
    on(ShotJudged, ({ weapons, turn }, shot) => put(weapons, { id: keyOf(shot), turn })),
    on(WeaponLaunched, ({ weapons, turn }, shot) => put(weapons, { id: keyOf(shot), turn })),
    on(EwChanged, ({ ew, turn }, { ship: id, ecm, eccm }) => put(ew, { id, turn, ecm, eccm })),
  ],
});

/** A ship's EW in the last turn, which it is likely to buy again. */
export function usualEw({ read }: View, { id }: Vessel): { ecm: number; eccm: number } {
  const { ew, turn } = read(SeenSpent);
  const last = byId(ew, id);
  return last && last.turn >= turn - 1 ? { ecm: last.ecm, eccm: last.eccm } : { ecm: 0, eccm: 0 };
}

/** As the turn began, if it has been paid for ever since it last fired, and overloaded where that keeps. */
function likelyLoad(view: View, ship: string, { arming, load }: HeavyWeapon): Load {
  const { id, type, of } = load;
  const { turn } = nowIn(view);
  const fired = byId(view.read(SeenSpent).weapons, keyOf({ ship, weapon: id }))?.turn;
  const payments = fired === undefined ? load.paid + turn - 1 : Math.max(0, turn - fired - 1);
  const paid = Math.min(payments, arming.hold === undefined ? of - 1 : of);
  const isOverloaded = paid > 0 && turn > 1 && arming.loads?.[OVERLOAD]?.perPoint !== undefined;
  return { id, type, of, paid, mode: isOverloaded ? OVERLOAD : STANDARD };
}

export const guesses: Hook = replace(GuessSecrets, function* (vessel, view, original) {
  yield original(vessel);
  if (!needsEnergy(view, vessel)) return;
  const weapons = heavyWeapons(view, vessel, storesOf(view, vessel));
  const loads = weapons.map((weapon) => likelyLoad(view, vessel.id, weapon));
  yield changeStores(vessel, 'loads are guessed', { loads });
  if (speedsAreFixed(view)) yield* takeDefaults(view, vessel);
});
