import { DisengageRange, PassingFields, WeakSide } from 'enfilade/combat';
import { answer, type Hook } from 'enfilade/engine';
import { bearingOfFire } from './arrivals.ts';
import { shieldsFacing } from './hex.ts';
import { shieldStrength } from './shields.ts';
import { impulseVessel } from './state.ts';
import { shieldsInForce } from './tokens.ts';

/** C7.21 */
const DISENGAGE_HEXES = 50;

/** What captains and other rules ask about a unit's facing and its leaving. */
export const unitQueries: readonly Hook[] = [
  answer(DisengageRange, () => DISENGAGE_HEXES),
  answer(PassingFields, () => ['facing']),

  answer(WeakSide, ({ firer, target }, view) => {
    const unit = impulseVessel(view, target.id);
    const shields = shieldsInForce(view, unit);
    const best = Math.max(0, ...shields);
    if (!best) return 0;
    const facing = shieldsFacing(bearingOfFire(view, impulseVessel(view, firer.id), unit));
    return 1 - Math.max(...facing.map((shield) => shieldStrength(shields, shield))) / best;
  }),
];
