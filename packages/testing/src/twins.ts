import type { Move } from 'enfilade/captains';
import { Clock, isOver, sidesIn, Vessels } from 'enfilade/combat';
import { CameToNothing, firstMismatch } from 'enfilade/engine';
import type { Battle, Command, Data, Outcome } from 'enfilade/engine';
import { expectSame } from './expectation.ts';
import { toldTo } from './told.ts';

/** A few orders of each kind show a leak as well as all of them would, and far sooner. */
const ORDERS_COMPARED = 2;

/** The battle as it would stand if one side had given none of this tick's secret orders. */
interface Twin {
  readonly battle: Battle;
  readonly secrets: Command[];
}

/** The side that alone sees a command. None if it rolls dice: leaving it out would shift later rolls. */
function secretHolderOf({ sealedTo, secretTo, events, rolls }: Command): string | undefined {
  if (rolls.length) return undefined;
  return sealedTo ?? (events.every((event) => event.secretTo === secretTo) ? secretTo : undefined);
}

const tickOf = ({ state }: Battle): string | undefined => state.get(Clock, undefined)?.label;

/** Whether this command reveals the secrets or follows from them, so that others may now know. */
function actsOn({ secrets }: Twin, { unseals, events }: Command): boolean {
  const hidden = new Set(secrets.flatMap((command) => command.events.map(({ n }) => n)));
  const follows = events.some(({ causes }) => causes.some((cause) => hidden.has(cause)));
  return Boolean(unseals) || follows || events.some((event) => CameToNothing.is(event));
}

/** Checks that no secret order changes what another side is told, until the secret comes into play. */
export class Twins {
  readonly #battle: Battle;
  readonly #byHolder = new Map<string, Twin>();
  #tick: string | undefined;
  /** How many orders have been played both with and without a secret. */
  compared = 0;

  constructor(battle: Battle) {
    this.#battle = battle;
    this.#tick = tickOf(battle);
  }

  /** Call this after each move of the battle. */
  follow(move: Move): void {
    const battle = this.#battle;
    const goesOn = this.#goesOn(battle) && 'order' in move.decision;
    this.#tick = tickOf(battle);
    if (!goesOn) return this.#byHolder.clear();

    const command = battle.entry(battle.log.length) as Command;
    const holder = secretHolderOf(command);
    for (const [side, twin] of this.#byHolder) {
      if (side !== holder && !this.#mirror(side, twin, move, command)) this.#byHolder.delete(side);
    }
    if (holder === undefined) return;
    const twin = this.#byHolder.get(holder) ?? {
      battle: battle.fork({ at: command.n - 1 }),
      secrets: [],
    };
    twin.secrets.push(command);
    this.#byHolder.set(holder, twin);
  }

  #goesOn(battle: Battle): boolean {
    return tickOf(battle) === this.#tick && !battle.waiting() && !isOver(battle.state);
  }

  /** Gives the twin the same order, and says whether the two are still comparable. */
  #mirror(holder: string, twin: Twin, { side, outcome }: Move, command: Command): boolean {
    if (actsOn(twin, command)) return false;
    const others = sidesIn(this.#battle.state).filter((each) => each !== holder);
    const told = (battle: Battle, result: Outcome): Data[] =>
      others.map((each) => ({
        ...(each === side && { outcome: 'events' in result ? result.events : result }),
        ...toldTo(battle, each, ORDERS_COMPARED),
      }));
    const ships = (battle: Battle): unknown =>
      others.map((each) => battle.side(each).state.read(Vessels));

    const withSecrets = told(this.#battle, outcome);
    const { order, data, note, player } = command;
    const twinOutcome = twin.battle.side(side).sendRaw(order, data, { note, player });
    if (!this.#goesOn(twin.battle)) return false;
    // Harm is for all to see, as when a ship runs onto a mine.
    if (firstMismatch(ships(this.#battle), ships(twin.battle))) return false;
    const without = told(twin.battle, twinOutcome);
    // A side may give away its own secret, as by firing what it loaded in secret.
    if (side === holder) return !firstMismatch(without, withSecrets);

    const secrets = twin.secrets.map(({ n, order }) => `"${order}" (command ${n})`).join(' and ');
    for (const [at, other] of others.entries()) {
      const what = `What ${other} is told gives away ${holder}'s secret ${secrets}. It should be as in a battle without that.`;
      expectSame(what, without[at], withSecrets[at]);
    }
    this.compared++;
    return true;
  }
}
