import {
  isFighting,
  offer,
  enemiesOf,
  sidesIn,
  weaponsThatBear,
  type Blank,
  type OrderedAttack,
  type Vessel,
} from 'enfilade/combat';
import type { Hook, View } from 'enfilade/engine';
import { countOf, MayAct, SpanVessels, type SpanVessel } from 'enfilade/rulesets/span';
import { LEAST_WEAPONS, MayJoinInSalvo, Salvo } from './tokens.ts';

/** A vessel, and its weapons that bear on the target, the hardest-hitting first. */
interface Battery {
  readonly vessel: SpanVessel;
  readonly weapons: readonly string[];
}

function batteryOf(view: View, vessel: SpanVessel, target: Vessel): Battery {
  const bearing = weaponsThatBear(view, { firer: vessel, target });
  const weapons = vessel.weapons.filter((weapon) => bearing.includes(weapon));
  weapons.sort((one, other) => other.damage - one.damage);
  return { vessel, weapons: weapons.map(({ id }) => id) };
}

/** Clause 6: those that could act at their own count, or at a slower one's. */
function ableToAct(view: View, vessels: readonly SpanVessel[]): SpanVessel[] {
  const counts = [...new Set(vessels.map((vessel) => countOf(view, vessel)))];
  return vessels.filter((vessel) =>
    counts.some(
      (count) => count <= countOf(view, vessel) && !view.objection(MayAct, { vessel, count }),
    ),
  );
}

function mayJoin(view: View, target: string, batteries: readonly Battery[]): boolean {
  const vessels = batteries.map(({ vessel }) => vessel);
  const count = Math.min(...vessels.map((vessel) => countOf(view, vessel)));
  const attacks = batteries.map(({ vessel, weapons }) => ({
    order: Salvo.id,
    ship: vessel.id,
    target,
    weapons,
  }));
  return (
    !view.objection(MayJoinInSalvo, { attacks, leftOut: [], objections: [], vessels, count }) &&
    vessels.every((vessel) => !view.objection(MayAct, { vessel, count }))
  );
}

/** Clauses 5 and 6: groups that can join, so that each vessel is in one if it can be. */
function groups(view: View, target: string, batteries: readonly Battery[]): (readonly Battery[])[] {
  if (batteries.length > 1 && mayJoin(view, target, batteries)) return [batteries];
  const found: Battery[][] = [];
  for (const leader of batteries) {
    if (found.some((group) => group.includes(leader))) continue;
    const group = [leader];
    for (const other of batteries) {
      if (other !== leader && mayJoin(view, target, [...group, other])) group.push(other);
    }
    if (group.length > 1) found.push(batteries.filter((each) => group.includes(each)));
  }
  return found;
}

/** A vessel's part in a salvo: its best weapons, or all that bear. */
function attackOf({ vessel, weapons }: Battery, best?: number): OrderedAttack {
  return { ship: vessel.id, weapons: best ? weapons.slice(0, best) : 'all' };
}

/** Whether a target is the nearest enemy that a vessel could salvo by itself, or it has none. */
function isFirstChoice(view: View, firer: SpanVessel, { id }: Vessel): boolean {
  const nearest = enemiesOf(view, firer).find(
    (target) => weaponsThatBear(view, { firer, target }).length >= LEAST_WEAPONS,
  );
  return !nearest || nearest.id === id;
}

/** Clause 4: one miss spoils a salvo, so small ones of the best weapons are offered too. */
function salvos(view: View, side: string, target: Vessel): OrderedAttack[][] {
  const own = view.read(SpanVessels).filter((each) => each.side === side && isFighting(each));
  const batteries = ableToAct(view, own)
    .map((vessel) => batteryOf(view, vessel, target))
    .filter(({ weapons }) => weapons.length);
  const joint = groups(view, target.id, batteries);
  const alone = batteries.filter(
    ({ vessel, weapons }) => weapons.length >= LEAST_WEAPONS && isFirstChoice(view, vessel, target),
  );
  return [
    ...joint.map((group) => group.map((each) => attackOf(each))),
    ...joint.map((group) => group.map((each) => attackOf(each, 1))),
    ...alone.map((each) => [attackOf(each)]),
    ...alone
      .filter(({ weapons }) => weapons.length > LEAST_WEAPONS)
      .map((each) => [attackOf(each, LEAST_WEAPONS)]),
  ];
}

/** The referee is offered salvos on a friend only if some vessel of that side has no enemy to salvo. */
function attacks({ target, side }: Blank, view: View): OrderedAttack[][] {
  if (!target) return [];
  if (side !== undefined) return salvos(view, side, target);
  const others = sidesIn(view).filter((each) => each !== target.side);
  const hostile = others.flatMap((each) => salvos(view, each, target));
  const idle = view
    .read(SpanVessels)
    .some((firer) => firer.side === target.side && isFirstChoice(view, firer, target));
  return idle ? [...hostile, ...salvos(view, target.side, target)] : hostile;
}

/** The values offered for `salvo`. */
export const candidates: readonly Hook[] = [
  offer(Salvo, 'target', ({ side }, { read }) =>
    read(SpanVessels).flatMap((each) => (isFighting(each) && each.side !== side ? each.id : [])),
  ),
  offer(Salvo, 'attacks', attacks),
];
