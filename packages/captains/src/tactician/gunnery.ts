import { Fire, LongestRange, strengthOf, Vessels, WeaponReach } from 'enfilade/combat';
import { weaponsThatBear, type Vessel, type Weapon } from 'enfilade/combat';
import { byId, type Simulator } from 'enfilade/engine';
import { evenDice } from './dice.ts';
import type { Lookahead } from './lookahead.ts';

/** The shots by which it learns what a weapon does. */
const SHOTS = 6;
/** A volley that takes this share of its target's strength has a firepower of 1. */
const FULL_VOLLEY = 0.4;
/** So much of firepower goes by range alone, since a salvo or a lucky roll may do what the shots did not. */
const BY_RANGE = 0.3;
/** What a weapon then counts for at its longest range, against point blank. */
const AT_FULL_REACH = 0.3;

/** What one ship could do to another, from where they stand. It is about 1 at best. */
export type Firepower = (firer: Vessel, target: Vessel, range: number) => number;

/** Learns each kind of weapon's harm in each band of range, the first time that it bears. */
export class Gunnery {
  readonly #learnt = new Map<string, number>();

  constructor(private readonly look: Lookahead) {}

  /** Firepower as things stand at the start of a simulation. */
  in(from: Simulator): Firepower {
    const view = from.view();
    return (firer, target, range) => {
      let sum = 0;
      for (const weapon of weaponsThatBear(view, { firer, target })) {
        const reach = view.get(LongestRange, weapon) || range || 1;
        const nearness = 1 - (1 - AT_FULL_REACH) * Math.min(1, range / reach);
        const bands = view.get(WeaponReach, { vessel: firer, weapon })?.ranges ?? [];
        const band = bands.findIndex((edge) => range <= edge);
        const key = JSON.stringify([firer.id, target.id, band, { ...weapon, id: '' }]);
        const harm = this.#learnt.get(key) ?? this.#harm(from, firer, weapon, target);
        this.#learnt.set(key, harm);
        sum += (BY_RANGE * nearness) / firer.weapons.length + ((1 - BY_RANGE) * harm) / FULL_VOLLEY;
      }
      return sum;
    };
  }

  /** The share of a target's strength that one shot takes, on average. */
  #harm(from: Simulator, firer: Vessel, weapon: Weapon, target: Vessel): number {
    const parsed = from.prepare(Fire.id, {
      ship: firer.id,
      target: target.id,
      weapons: [weapon.id],
    });
    const { left, of } = strengthOf(from.view(), target);
    let lost = 0;
    for (let shot = 0; parsed.status === 'parsed' && shot < SHOTS; shot++) {
      const trial = from.trial(evenDice((shot + 0.5) / SHOTS));
      trial.send(parsed);
      this.look.land(trial);
      const hit = byId(trial.state.read(Vessels), target.id);
      lost += hit ? left - strengthOf(trial.state, hit).left : 0;
    }
    return of && lost / SHOTS / of;
  }
}
