import { isFighting, Vessels, type Vessel } from 'enfilade/combat';
import { byId } from 'enfilade/engine';
import type { Candidate, Lookahead } from './lookahead.ts';
import { isShy, priorities, standingOf, worthOfStanding, type Standing } from './position.ts';

/** The parts of a turn between the moments that are looked at. */
const NEAR = [1 / 8, 1 / 4];
/** Orders at the start of a turn may hold for all of it, as a speed does. */
const FAR = [1 / 8, 1 / 8, 1 / 4];
/** A ship with its enemy abeam or astern may need the whole turn to come about. */
const WHOLE = [...FAR, 1 / 2];
const ABEAM = 0.3;
/** The far look is taken only if the budget allows it for this many orders. */
const FAIR_CHOICE = 15;

/** What follows from an order if nobody gives another. */
export interface Outlook {
  /** Of the battle, at the end. */
  readonly worth: number;
  /** Of the ship's standing, on the way. */
  readonly position: number;
  readonly standing: Standing | undefined;
}

function stagesOf({ ticksInTurn, ticksLeft, left }: Lookahead, astern = 0): number[] {
  if (ticksInTurn === 1) return [1];
  const far = ticksLeft === ticksInTurn && left > FAIR_CHOICE * ticksInTurn;
  const parts = astern > ABEAM ? WHOLE : FAR;
  return (far ? parts : NEAR).map((part) => Math.ceil(ticksInTurn * part));
}

/** Gives the outlook for one ship after an order, or after none. */
export function outlooksFor(
  look: Lookahead,
  ship: Vessel | undefined,
): (first?: Candidate) => Outlook {
  const { appraiser, view } = look;
  const shy = ship !== undefined && isShy(look, ship);
  const sought = shy ? [] : priorities(look);
  const now = ship && standingOf(look, view, ship, sought);
  const stages = stagesOf(look, now?.astern);
  const share = ship ? appraiser.shareOf(view, ship) / stages.length : 0;

  return (first) => {
    const trial = look.trial();
    if (first) look.send(trial, first);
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
  };
}

/** Why one outlook is better than another, in a few words. */
export function reasonFor(better: Outlook, idle: Outlook): string {
  const [then, otherwise] = [better.standing, idle.standing];
  if (!then || !otherwise || better.worth - idle.worth > better.position - idle.position) {
    return 'it pays off as the clock moves';
  }
  if (then.firepower > otherwise.firepower && then.range >= otherwise.range) {
    return 'brings weapons to bear';
  }
  if (then.range < otherwise.range) return 'closes the range';
  if (then.astern < otherwise.astern) return 'turns toward the enemy';
  return then.danger < otherwise.danger ? "keeps out of the enemy's fire" : 'keeps its distance';
}
