import { Fire, ShotFired, Vessels, weaponsThatBear, type Vessel } from 'enfilade/combat';
import { byId, type ParsedOrder, type View } from 'enfilade/engine';
import type { Candidate, Lookahead } from './lookahead.ts';
import { quarryOf } from './position.ts';

const SAMPLES = 4;

/** What one volley came to. */
interface Volley {
  readonly worth: number;
  /** The figures that decided its shots. Absent if it was refused. */
  readonly figures: string | undefined;
}

/** A ship's range to its nearest enemy, and how many weapons of each bear on the other. */
function sightsOf(
  look: Lookahead,
  view: View,
  id: string,
): Record<'range' | 'own' | 'enemy', number> {
  const ship = byId(view.read(Vessels), id);
  const [quarry] = ship ? quarryOf(look, view, ship) : [];
  if (!ship || !quarry) return { range: 0, own: 0, enemy: 0 };
  const bearing = (firer: Vessel, target: Vessel): number =>
    weaponsThatBear(view, { firer, target }).length;
  return {
    range: quarry.range,
    own: bearing(ship, quarry.enemy),
    enemy: bearing(quarry.enemy, ship),
  };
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
    const [now, then] = [sightsOf(look, look.view, ship.id), sightsOf(look, trial.state, ship.id)];
    if (then.range !== now.range || then.own > now.own) return true;
    if (!now.own && !now.enemy) return false;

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
