import { AttackDeclared, Vessels } from 'enfilade/combat';
import { byId, type Trial } from 'enfilade/engine';
import type { Candidate, Lookahead } from './lookahead.ts';
import { positionOf, type ShipPosition } from './position.ts';

/** Fire is held if the range will fall to this share of what it is. */
const WORTH_WAITING = 0.8;
/** The range is taken this many times in a turn. */
const LOOKS = 8;

const weaponsIn = ({ events }: Trial): string[] =>
  events.filter(AttackDeclared.is).flatMap(({ data }) => data.weapons);

/**
 * The ticks for which to hold an attack: until its ship, later in this turn, is much nearer with as
 * much to bear. Weapons that would be ready again by then are not held.
 */
export function patienceFor(look: Lookahead, attack: Candidate): number | undefined {
  const stride = Math.ceil(look.ticksInTurn / LOOKS);
  if (stride >= look.ticksLeft) return undefined;
  let trial = look.trial();
  const position = (): ShipPosition | undefined => {
    const { state } = trial;
    const ship = byId(state.read(Vessels), attack.ships[0] ?? '');
    return ship && positionOf(look, state, ship);
  };

  const now = position();
  for (let ticks = stride; now && ticks < look.ticksLeft; ticks += stride) {
    look.pass(trial, stride);
    const then = position();
    if (!then || then.range > now.range || (then.range === now.range && ticks > stride)) break;
    if (then.range >= now.range * WORTH_WAITING || then.firepower < now.firepower) continue;

    trial = look.trial();
    look.send(trial, attack);
    const spent = weaponsIn(trial);
    look.pass(trial, ticks);
    const again = look.send(trial, attack) ? weaponsIn(trial) : [];
    return spent.every((weapon) => again.includes(weapon)) ? undefined : ticks;
  }
  return undefined;
}
