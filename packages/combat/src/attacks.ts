import {
  defineStep,
  mention,
  type Context,
  type Objection,
  type Path,
  type PayloadOf,
  type Script,
} from 'enfilade/engine';
import { AttackDeclared, LeftOut, type DeclaredAttack } from './events.ts';
import { fateOf, orderedVessel, orderedWeapon, presentVessel } from './fleet.ts';
import type { OrderedAttack, Vessel, Weapon } from './forms.ts';
import { IsLost, MayAttack, MayFire } from './shots.ts';

/** What `Muster` takes: an order's attacks on one target, as they were written. */
export interface Summons {
  readonly order: string;
  readonly target: string;
  readonly attacks: readonly OrderedAttack[];
  /** The order's field that lists the attacks, unless the order is itself the attack. */
  readonly field?: string;
  /** With fewer weapons than this left undestroyed, the order is moot. */
  readonly least: number;
}

/** What `Muster` gives: the order, once `all` is spelt out and the destroyed are left out. */
export interface Mustered {
  readonly attacks: readonly DeclaredAttack[];
  readonly leftOut: readonly PayloadOf<typeof LeftOut>[];
  /** The caller adds its own, and upholds them all at once. */
  readonly objections: readonly Objection[];
}

/** An attack, with its weapons by name. */
export interface Declaration {
  readonly attack: DeclaredAttack;
  /** The number of its `attack-declared` event. */
  readonly event: number;
}

/** The step that settles which weapons take part in an order. */
export const Muster = defineStep<Summons, Mustered>(
  'muster',
  'Settles which weapons take part in an order, and gathers the objections. It logs nothing.',
);

/** What the order has come to, over the attacks added so far. */
interface SoFar {
  readonly attacks: DeclaredAttack[];
  readonly leftOut: PayloadOf<typeof LeftOut>[];
  readonly objections: Objection[];
  /** What has been destroyed, in words. */
  readonly losses: string[];
}

/** An ordered attack, with its firer and its weapons found by their ids. */
interface LookedUp {
  readonly attack: DeclaredAttack;
  readonly all: boolean;
  readonly firer: Vessel;
  readonly weapons: readonly Weapon[];
}

function lookUp(context: Context, asked: Summons, ordered: OrderedAttack, at: number): LookedUp {
  const { order, target, field } = asked;
  const path: Path = field === undefined ? [] : [field, at];
  const firer = orderedVessel(context, ordered.ship, [...path, 'ship']);
  const weapons =
    ordered.weapons === 'all'
      ? firer.weapons
      : ordered.weapons.map((id, n) => orderedWeapon(context, firer, id, [...path, 'weapons', n]));
  const attack = { ...ordered, order, target, weapons: [] };
  return { attack, all: ordered.weapons === 'all', firer, weapons };
}

/** Adds an attack with those of its weapons that take part, and notes why any other does not. */
function* addAttack(context: Context, soFar: SoFar, lookedUp: LookedUp, target: Vessel): Script {
  const { attack, all, firer } = lookedUp;
  const ship = firer.id;
  if (firer.withdrawn || firer.surrendered || (yield* IsLost({ vessel: firer }))) {
    soFar.losses.push(`${mention(ship)} ${fateOf(firer)}.`);
    soFar.leftOut.push({ ship, rule: 'combat', reason: `It ${fateOf(firer)}.` });
    return;
  }

  const committed = ({ id }: Weapon): boolean =>
    soFar.attacks.some((each) => each.ship === ship && each.weapons.includes(id));
  let alongside: readonly Weapon[] = soFar.attacks.length ? firer.weapons.filter(committed) : [];
  const weapons: string[] = [];
  for (const weapon of lookedUp.weapons) {
    if (yield* IsLost({ vessel: firer, weapon })) {
      soFar.losses.push(`${mention(ship)}'s ${weapon.id} is destroyed.`);
      soFar.leftOut.push({ ship, weapon: weapon.id, rule: 'combat', reason: 'It is destroyed.' });
      continue;
    }
    const objection = context.objection(MayFire, {
      attack: { ...attack, weapons: [weapon.id] },
      firer,
      target,
      weapon,
      alongside,
      named: !all,
    });
    if (objection && all) {
      soFar.leftOut.push({ ship, weapon: weapon.id, ...objection });
      continue;
    }
    if (objection) soFar.objections.push(objection);
    alongside = [...alongside, weapon];
    weapons.push(weapon.id);
  }
  if (!weapons.length) return;

  const settled = { ...attack, weapons };
  const objection = context.objection(MayAttack, { attack: settled, firer, target });
  if (objection) soFar.objections.push(objection);
  soFar.attacks.push(settled);
}

export function* muster(asked: Summons, context: Context): Script<Mustered> {
  const lookedUp = asked.attacks.map((attack, at) => lookUp(context, asked, attack, at));
  const target = presentVessel(context, asked.target, ['target']);
  if (target.hidden)
    context.refuse(`${mention(target.id)} is hidden, and no ship can fire at it (hiding 2).`);

  const soFar: SoFar = { attacks: [], leftOut: [], objections: [], losses: [] };
  for (const each of lookedUp) yield* addAttack(context, soFar, each, target);

  const { attacks, leftOut, objections, losses } = soFar;
  const count = attacks.reduce((sum, { weapons }) => sum + weapons.length, 0);
  if (count < asked.least && losses.length) context.moot(losses.slice(0, 5).join(' '));
  // When `all` comes to nothing, why each weapon was left out is why the order is refused.
  return { attacks, leftOut, objections: count ? objections : leftOut };
}

/** Logs what was left out, and then each attack that goes ahead. */
export function* declareAttacks({ attacks, leftOut }: Mustered): Script<Declaration[]> {
  for (const each of leftOut) yield LeftOut(each);
  const declarations: Declaration[] = [];
  for (const attack of attacks) declarations.push({ attack, event: yield AttackDeclared(attack) });
  return declarations;
}
