import {
  GuessSecrets,
  sensorRatingOf,
  TurnEnded,
  WeaponLaunched,
  type Source,
} from 'enfilade/combat';
import type { Vessel } from 'enfilade/combat';
import { byId, defineState, replace, type Hook, type View } from 'enfilade/engine';
import { EwChanged, ewOf } from 'enfilade/mechanics/electronic-warfare';
import { speedsAreFixed } from 'enfilade/rules/movement';
import { nowIn, ShotJudged } from 'enfilade/rulesets/impulse';
import { heavyWeapons } from './budget.ts';
import { GOOD_ECM } from './candidates.ts';
import { OVERLOAD, STANDARD, type HeavyWeapon, type Load } from './loads.ts';
import { needsEnergy } from './plant.ts';
import { takeDefaults } from './spending.ts';
import { changeStores, storesOf } from './state.ts';

/** What all have seen a ship spend power on, and in which turn. */
interface Spent {
  turn: number;
  weapons: { id: string; turn: number }[];
  /** The ships that have used EW. */
  ew: string[];
}

const keyOf = ({ ship, weapon }: Source): string => `${ship} ${weapon}`;

function noteUse({ weapons, turn }: Spent, source: Source): void {
  const id = keyOf(source);
  const known = byId(weapons, id);
  if (known) known.turn = turn;
  else weapons.push({ id, turn });
}

/** Only captains read this. */
export const SeenSpent = defineState<Spent>('energy-seen-spent', {
  initial: () => ({ turn: 1, weapons: [], ew: [] }),
  reducers: (on) => [
    on.peek(TurnEnded, (seen) => seen.turn++),
    on.peek(ShotJudged, (seen, shot) => noteUse(seen, shot)),
    on(WeaponLaunched, (seen, launch) => noteUse(seen, launch)),
    on.peek(EwChanged, ({ ew }, { ship }) => void (ew.includes(ship) || ew.push(ship))),
  ],
});

/** The EW that a ship is likely to buy for a fight: none if it has always fired without. */
export function usualEw(view: View, vessel: Vessel): { ecm: number; eccm: number } {
  const { ew, weapons } = view.read(SeenSpent);
  const hasFired = vessel.weapons.some(({ id }) =>
    byId(weapons, keyOf({ ship: vessel.id, weapon: id })),
  );
  const goesWithout = !vessel.weapons.length || (hasFired && !ew.includes(vessel.id));
  const rating = goesWithout ? 0 : sensorRatingOf(view, vessel);
  const ecm = Math.min(GOOD_ECM, rating);
  return { ecm, eccm: rating - ecm };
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
  if (!speedsAreFixed(view)) return;
  yield* takeDefaults(view, vessel);
  const { ecm, eccm } = ewOf(view, vessel.id);
  yield changeStores(vessel, 'EW is as seen', { ew: { ecm, eccm } });
});
