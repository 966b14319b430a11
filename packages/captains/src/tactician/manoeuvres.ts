import { isFighting, Vessels, type Vessel } from 'enfilade/combat';
import { byId } from 'enfilade/engine';
import type { PickedOrder } from '../captain.ts';
import type { Exchange } from './exchange.ts';
import type { Candidate, Lookahead } from './lookahead.ts';
import { isShy, priorities, standingOf, worthOfStanding, type Standing } from './position.ts';

/** A manoeuvre that gains less than this is not worth an order. */
const WORTHWHILE = 1e-4;

/** What follows from an order if nobody gives another. */
interface Outlook {
  readonly worth: number;
  readonly position: number;
  readonly standing: Standing | undefined;
}

/** The ticks between the moments that are looked at: an eighth, a quarter and a half of a turn. */
const stagesOf = ({ ticksInTurn }: Lookahead): number[] =>
  ticksInTurn === 1 ? [1] : [8, 8, 4].map((part) => Math.ceil(ticksInTurn / part));

function reasonFor(best: Outlook, idle: Outlook): string {
  const [then, otherwise] = [best.standing, idle.standing];
  if (!then || !otherwise || best.worth - idle.worth > best.position - idle.position) {
    return 'it pays off as the clock moves';
  }
  if (then.firepower > otherwise.firepower && then.range >= otherwise.range) {
    return 'brings weapons to bear';
  }
  if (then.range < otherwise.range) return 'closes the range';
  return then.danger < otherwise.danger ? 'keeps out of the enemy’s fire' : 'opens the range';
}

/** The best of one ship's orders that do no harm at once, if it is better than none. */
export function bestManoeuvre(
  look: Lookahead,
  ship: Vessel | undefined,
  candidates: readonly Candidate[],
  exchange?: Exchange,
): PickedOrder | undefined {
  if (!candidates.length) return undefined;
  const { appraiser } = look;
  const stages = stagesOf(look);
  const shy = ship !== undefined && isShy(look, ship);
  const sought = shy ? [] : priorities(look);
  const now = ship && standingOf(look, look.view, ship, sought);
  const share = ship ? appraiser.shareOf(look.view, ship) / stages.length : 0;

  function outlook(candidate?: Candidate): Outlook | undefined {
    const trial = look.trial();
    if (candidate && !look.send(trial, candidate)) return undefined;
    let position = 0;
    let standing: Standing | undefined;
    for (const ticks of stages) {
      look.pass(trial, ticks);
      const { state } = trial;
      const then = ship && byId(state.read(Vessels), ship.id);
      if (!now || !then || !isFighting(then)) continue;
      standing = standingOf(look, state, then, sought);
      position += share * worthOfStanding(standing, now, shy);
    }
    return { worth: appraiser.worth(trial.state), position, standing };
  }

  const idle = outlook();
  if (!idle) return undefined;
  let best: PickedOrder | undefined;
  let toBeat = idle.worth + idle.position + WORTHWHILE;
  for (const candidate of candidates) {
    if (look.left <= 0) break;
    const seen = outlook(candidate);
    if (!seen) continue;
    const edge = exchange?.gainFrom(candidate) ?? 0;
    const score = seen.worth + seen.position + edge;
    if (score <= toBeat || !look.isOpen(candidate)) continue;
    toBeat = score + WORTHWHILE / 10;
    const mostly = edge > seen.worth + seen.position - idle.worth - idle.position;
    const reason = mostly ? 'gains in the exchange of fire' : reasonFor(seen, idle);
    best = { order: candidate.order, data: candidate.data, reason };
  }
  return best;
}
