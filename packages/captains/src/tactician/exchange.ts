import { Fire, ShotFired, Vessels, type Vessel } from 'enfilade/combat';
import { byId, type ParsedOrder } from 'enfilade/engine';
import type { Candidate, Lookahead } from './lookahead.ts';
import { quarryOf, positionOf } from './position.ts';

const SAMPLES = 4;

/** What one volley came to. */
interface Volley {
  readonly worth: number;
  /** The figures that decided its shots. Absent if it was refused. */
  readonly figures: string | undefined;
}

/**
 * A ship and its nearest enemy each fire all that they have. That shows the worth of an order that
 * does no harm itself, but steadies an aim or spoils one.
 */
export class Exchange {
  readonly #attacks: readonly ParsedOrder[];
  readonly #usual: Volley[][] = [];

  constructor(
    private readonly look: Lookahead,
    private readonly ship: Vessel,
  ) {
    const enemy = quarryOf(look, look.view, ship)[0]?.enemy;
    // They are the referee's orders, so that neither has to wait for the other.
    const attack = (firer: Vessel, target: Vessel): ParsedOrder[] => {
      const data = { ship: firer.id, target: target.id, weapons: 'all' };
      const parsed = look.situation.simulator.prepare(Fire.id, data);
      return parsed.status === 'parsed' ? [parsed] : [];
    };
    this.#attacks = enemy ? [...attack(ship, enemy), ...attack(enemy, ship)] : [];
  }

  /** Whether an order bears on this tick's fire. */
  turnsOn(candidate: Candidate): boolean {
    const { look, ship } = this;
    const trial = look.trial();
    look.send(trial, candidate);
    const moved = byId(trial.state.read(Vessels), ship.id) ?? ship;
    const [now, then] = [positionOf(look, look.view, ship), positionOf(look, trial.state, moved)];
    if (then.range !== now.range || then.firepower > now.firepower) return true;
    if (!now.firepower && !now.danger) return false;

    const usual = this.#usualIn(0);
    return this.#volleys(0, candidate).some(
      ({ worth, figures }, at) =>
        figures !== undefined && (figures !== usual[at]?.figures || worth !== usual[at].worth),
    );
  }

  /** What an order gains in the exchange, on average. */
  gainFrom(candidate: Candidate): number {
    const total = (volleys: readonly Volley[]): number =>
      volleys.reduce((sum, { worth }) => sum + worth, 0);
    let gain = 0;
    for (let sample = 0; sample < SAMPLES; sample++) {
      gain += total(this.#volleys(sample, candidate)) - total(this.#usualIn(sample));
      if (sample === 1 && gain <= 0) return gain / 2;
    }
    return gain / SAMPLES;
  }

  #usualIn(sample: number): Volley[] {
    return (this.#usual[sample] ??= this.#volleys(sample));
  }

  #volleys(sample: number, first?: Candidate): Volley[] {
    const { look } = this;
    const { rulebook } = look.situation.simulator;
    return this.#attacks.map((parsed) => {
      const trial = look.trial(sample);
      if (first) look.send(trial, first);
      const fired = look.send(trial, { parsed });
      const worth = look.settle(trial);
      const shots = trial.events.flatMap((event) => rulebook.readAs(ShotFired, event));
      return {
        worth,
        figures: fired ? shots.map(({ reckoning }) => reckoning.total).join() : undefined,
      };
    });
  }
}
