import { isFighting, isShip, Vessels, WeaponLaunched, type Vessel } from 'enfilade/combat';
import { byId, type Trial, type View } from 'enfilade/engine';
import type { Candidate, Lookahead } from './lookahead.ts';

/** What the side's own ships are worth, without their small craft. */
function ownWorth({ appraiser, side }: Lookahead, view: View): number {
  const ships = view.read(Vessels).filter((each) => each.side === side && isShip(view, each));
  return ships.reduce((sum, ship) => sum + appraiser.vessel(view, ship), 0);
}

/** In how many ticks something that the enemy has in flight would strike, if within these. */
export function ticksToImpact(look: Lookahead, within: number): number | undefined {
  const { view, side } = look;
  const isComing = (each: Vessel): boolean =>
    each.side !== side && isFighting(each) && !isShip(view, each);
  if (!view.read(Vessels).some(isComing)) return undefined;

  const before = ownWorth(look, view);
  const trial = look.trial();
  for (let ticks = 1; ticks <= within; ticks++) {
    look.pass(trial, 1);
    if (ownWorth(look, trial.state) < before) return ticks;
  }
  return undefined;
}

/** The target of what a trial's last order launched. */
export const launchedAt = ({ events }: Trial): string | undefined =>
  events.find(WeaponLaunched.is)?.data.target;

/** Whether an order launches something that would be spent within a turn, with its target unharmed. */
export function fallsShort(look: Lookahead, candidate: Candidate): boolean {
  const trial = look.trial();
  look.send(trial, candidate);
  const target = launchedAt(trial);
  const seeker = trial.state.read(Vessels).find(({ id }) => !byId(look.view.read(Vessels), id));
  if (target === undefined || !seeker) return false;
  const worthOf = (id: string): number => {
    const { state } = trial;
    const vessel = byId(state.read(Vessels), id);
    return vessel ? look.appraiser.vessel(state, vessel) : 0;
  };
  const before = worthOf(target);
  for (let ticks = 0; ticks < look.ticksInTurn && worthOf(seeker.id); ticks++) look.pass(trial, 1);
  return !worthOf(seeker.id) && worthOf(target) >= before;
}
