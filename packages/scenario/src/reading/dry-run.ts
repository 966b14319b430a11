import { everyVessel, type Vessel } from 'enfilade/combat';
import {
  seededDice,
  type Module,
  type Rulebook,
  type Simulator,
  type Trial,
} from 'enfilade/engine';
import type { ScenarioOrder } from './scenario.ts';

/**
 * Tries out a file's orders, to learn of ships that the rules create, such as launched drones.
 * Nothing is tried until an order names a ship or a weapon that is not known yet.
 */
export class DryRun {
  /** Whether real play must go as the trial has: no die was left to chance, and no order failed. */
  #certain = true;
  readonly #untried: ScenarioOrder[] = [];
  #playing: { readonly simulator: Simulator; readonly trial: Trial } | undefined;

  constructor(
    private readonly rulebook: Rulebook,
    /** Where the orders start from, or `undefined` if there is no battle to try them on. */
    private readonly simulator: () => Simulator | undefined,
    /** The scenario's own, or else a stand-in, so that reading a file cannot reveal the real dice. */
    private readonly seed = 'stand-in',
  ) {}

  /** Whether real play may create other ships. No built-in rule leaves that to chance, but homebrew may. */
  get uncertain(): boolean {
    const isHomebrew = ({ rule }: Module): boolean => !rule.since;
    return !this.#certain && this.rulebook.modules.some(isHomebrew);
  }

  follow(order: ScenarioOrder): void {
    this.#untried.push(order);
  }

  /** The ships as the orders so far leave them. None, if no order has come since the last call. */
  ships(): readonly Vessel[] {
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
    const simulator = this.simulator();
    this.#certain &&= simulator !== undefined;
    const dice = seededDice(this.seed);
    const trial = simulator?.trial((wanted) => {
      this.#certain = false;
      return dice(wanted);
    });
    return simulator && trial && { simulator, trial };
  }
}
