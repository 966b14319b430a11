import { everyVessel } from 'enfilade/combat';
import {
  seededDice,
  type Module,
  type Rulebook,
  type Simulator,
  type Trial,
} from 'enfilade/engine';
import type { ScenarioOrder } from './scenario.ts';
import type { NamedShip, LaterShips } from './values/roster.ts';

/** Where a file's orders start from. */
interface DryRunStart {
  /** `undefined` if there is no battle to try them on. */
  simulator(): Simulator | undefined;
  /** The scenario's own, or else a stand-in, so that reading a file cannot reveal the real dice. */
  readonly seed?: string | undefined;
}

/**
 * Tries out a file's orders, to learn of ships that the rules create, such as launched drones.
 * Nothing is tried until an order names a ship or a weapon that is not known yet.
 */
export class DryRun implements LaterShips {
  /** Whether real play must go as the trial has: no die was left to chance, and no order failed. */
  #certain = true;
  readonly #untried: ScenarioOrder[] = [];
  #playing: { readonly simulator: Simulator; readonly trial: Trial } | undefined;

  constructor(
    private readonly rulebook: Rulebook,
    private readonly start: DryRunStart,
  ) {}

  /** No built-in rule leaves it to chance which ships there are. Homebrew may. */
  get uncertain(): boolean {
    const isHomebrew = ({ rule }: Module): boolean => !rule.since;
    return !this.#certain && this.rulebook.modules.some(isHomebrew);
  }

  follow(order: ScenarioOrder): void {
    this.#untried.push(order);
  }

  /** The ships as the orders so far leave them. None, if no order has come since the last call. */
  ships(): readonly NamedShip[] {
    const orders = this.#untried.splice(0);
    const playing = orders.length ? (this.#playing ??= this.#start()) : undefined;
    if (!playing) return [];
    const { simulator, trial } = playing;
    for (const { order, data, side, player, rolls, choices } of orders) {
      const parsed = simulator.prepare(order, data, side, player);
      const failure = parsed.status === 'parsed' ? trial.send(parsed, rolls, choices) : parsed;
      if (failure && failure.status !== 'moot') this.#certain = false;
    }
    return everyVessel(trial.state);
  }

  #start(): { simulator: Simulator; trial: Trial } | undefined {
    const simulator = this.start.simulator();
    this.#certain &&= simulator !== undefined;
    const dice = seededDice(this.start.seed ?? 'stand-in');
    const trial = simulator?.trial((wanted) => {
      this.#certain = false;
      return dice(wanted);
    });
    return simulator && trial && { simulator, trial };
  }
}
