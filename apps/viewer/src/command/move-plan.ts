import { byId, type Battle } from 'enfilade/engine';
import { FACINGS, hexCentre, impulseVessel, Move, UnitMoved } from 'enfilade/rulesets/impulse';
import { Helm, moved, spanVessel } from 'enfilade/rulesets/span';
import { piecesOf, planePoint, surfaceOf, type Piece } from '../map/board.ts';
import type { Order } from './branch.ts';
import type { Choices } from './draft.ts';

/** A move, and where it would leave the ship if the rules allow it. */
export interface MovePlan extends Order {
  readonly ghost: Piece | undefined;
}

/** A number as it was typed, or `otherwise` if nothing was. */
export const typedOr = (typed: string | undefined, otherwise: number): number =>
  typed?.trim() ? Number(typed) : otherwise;

export function planMove(battle: Battle, ship: string, choices: Choices): MovePlan {
  const { state } = battle;
  const piece = byId(piecesOf(state), ship);
  if (surfaceOf(state) === 'plane') {
    const vessel = spanVessel(state, ship);
    const [heading, move] = [
      typedOr(choices.heading, vessel.heading),
      typedOr(choices.move, vessel.move),
    ];
    const data = { ship, heading, move };
    const allowed = battle.rehearseRaw(Helm.id, data).status === 'allowed';
    const at = planePoint(moved(vessel.at, heading, move));
    return {
      order: Helm.id,
      data,
      ghost: piece && allowed ? { ...piece, at, heading } : undefined,
    };
  }
  const unit = impulseVessel(state, ship);
  const data = { ship, to: choices.to?.trim() || unit.at, facing: choices.facing ?? unit.facing };
  const tried = battle.rehearseRaw(Move.id, data);
  const to = tried.status === 'allowed' ? tried.result.find(UnitMoved.is)?.data.to : undefined;
  const ghost = piece &&
    to && { ...piece, at: hexCentre(to.at), heading: 60 * FACINGS.indexOf(to.facing) };
  return { order: Move.id, data, ghost };
}
