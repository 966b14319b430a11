import { AttackDeclared, isFighting, Vessels, type Vessel } from 'enfilade/combat';
import { byId, type View } from 'enfilade/engine';
import type { Candidate, Lookahead } from './lookahead.ts';
import {
  asternOf,
  coverFor,
  priorities,
  quarryOf,
  positionOf,
  worthOfPosition,
} from './position.ts';
import type { Cover, ShipPosition } from './position.ts';
import { isShy } from './shyness.ts';

/** The parts of a turn between the moments that are looked at. */
const NEAR = [1 / 8, 1 / 4];
/** Orders at the start of a turn may hold for all of it, as a speed does. */
const FAR = [1 / 8, 1 / 8, 1 / 4, 1 / 2];
/** A ship that has its enemy this far off the bow goes on turning, every so often in a turn. */
const COMING_ABOUT = { astern: 0.15, every: 1 / 8 };
/** `FAR` is used only if the budget would cover it for this many orders. */
const FAIR_CHOICE = 15;

type Sent = Pick<Candidate, 'parsed'>;

/** What follows from an order if nobody gives another. */
export interface Outlook {
  /** What the battle is worth at the end. */
  readonly worth: number;
  /** What the ship's positions on the way are worth. */
  readonly positionWorth: number;
  readonly position: ShipPosition | undefined;
}

function stagesOf({ ticksInTurn, ticksLeft, left }: Lookahead): number[] {
  if (ticksInTurn === 1) return [1];
  const far = ticksLeft === ticksInTurn && left > FAIR_CHOICE * ticksInTurn;
  return (far ? FAR : NEAR).map((part) => Math.ceil(ticksInTurn * part));
}

/** The orders that a ship has had in this tick, ready for trials. */
function givenTo(
  { situation: { given, simulator, side, player } }: Lookahead,
  ship: Vessel,
): Sent[] {
  return given.flatMap(({ order, data, events }) => {
    if (data.ship !== ship.id || events.some(AttackDeclared.is)) return [];
    const parsed = simulator.prepare(order, data, side, player);
    return parsed.status === 'parsed' ? { parsed } : [];
  });
}

/** Whether a ship has yet to bring its bow round to its enemy. */
function isComingAbout(look: Lookahead, view: View, id: string): boolean {
  const ship = byId(view.read(Vessels), id);
  const enemy = ship && quarryOf(look, view, ship)[0]?.enemy;
  return (
    ship !== undefined && enemy !== undefined && asternOf(view, ship, enemy) > COMING_ABOUT.astern
  );
}

/** Gives the outlook for one ship after an order, or after none. */
export function outlooksFor(
  look: Lookahead,
  ship: Vessel | undefined,
): (first?: Candidate) => Outlook {
  const { appraiser, view } = look;
  const shy = ship !== undefined && isShy(look, ship);
  const sought = shy ? [] : priorities(look);
  const now = ship && positionOf(look, view, ship, sought);
  const stages = stagesOf(look);
  const share = ship ? appraiser.shareOf(view, ship) / stages.length : 0;
  // One ship's order leaves the others where they would be, so the first trial serves for all.
  const covers: Cover[] = [];
  const stride = Math.ceil(look.ticksInTurn * COMING_ABOUT.every);
  const steers = ship && !shy && stages.length === FAR.length;
  const given = steers ? givenTo(look, ship) : [];

  return (first) => {
    const trial = look.trial();
    if (first) look.send(trial, first);
    // To come about takes one order several times, so each is given again for as long as it is taken.
    let repeated = steers && first ? [...given, first] : given;
    const pass = (ticks: number): void => {
      for (let left = ticks; left > 0; left -= stride) {
        look.pass(trial, Math.min(left, stride));
        if (!ship || !repeated.length || !isComingAbout(look, trial.state, ship.id)) continue;
        repeated = repeated.filter((order) => look.send(trial, order));
      }
    };
    let positionWorth = 0;
    let position: ShipPosition | undefined;
    for (const [stage, ticks] of stages.entries()) {
      pass(ticks);
      const { state } = trial;
      const then = ship && byId(state.read(Vessels), ship.id);
      if (!now || !then || !isFighting(then)) continue;
      const cover = shy ? undefined : (covers[stage] ??= coverFor(state, then));
      position = positionOf(look, state, then, sought, cover);
      positionWorth += share * worthOfPosition(position, now, shy);
    }
    return { worth: appraiser.worth(trial.state), positionWorth, position };
  };
}

/** Why one outlook is better than another, in a few words. */
export function reasonFor(better: Outlook, idle: Outlook): string {
  const [then, otherwise] = [better.position, idle.position];
  if (
    !then ||
    !otherwise ||
    better.worth - idle.worth > better.positionWorth - idle.positionWorth
  ) {
    return 'it pays off as the clock moves';
  }
  if (then.firepower > otherwise.firepower && then.range >= otherwise.range) {
    return 'brings weapons to bear';
  }
  if (then.danger < Math.min(0, otherwise.danger)) return 'draws fire off a friend';
  if (then.exposed < otherwise.exposed && then.range <= otherwise.range)
    return 'guards its weak side';
  if (then.range < otherwise.range) return 'closes the range';
  if (then.astern < otherwise.astern) return 'turns toward the enemy';
  return then.danger < otherwise.danger ? "keeps out of the enemy's fire" : 'keeps its distance';
}
