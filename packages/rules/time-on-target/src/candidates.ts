import {
  offer,
  weaponsNearestTo,
  weaponsThatBear,
  type Blank,
  type OrderedAttack,
} from 'enfilade/combat';
import type { Hook, View } from 'enfilade/engine';
import { countOf, MayAct, SpanVessels, type SpanVessel } from 'enfilade/rulesets/span';
import { MayJoinInSalvo, Salvo } from './tokens.ts';

/** A vessel, and its weapons that bear on the target, the hardest-hitting first. */
interface Battery {
  readonly vessel: SpanVessel;
  readonly weapons: readonly string[];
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

/** Clauses 5 and 6: the vessels that can join, in as few groups as come to hand. */
function groups(view: View, target: string, batteries: readonly Battery[]): Battery[][] {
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

/** Clause 4: one miss spoils a salvo, so a vessel's two best weapons are offered too. */
function salvos({ target, side }: Blank, view: View): OrderedAttack[][] {
  if (!target) return [];
  const batteries = view
    .read(SpanVessels)
    .filter((vessel) => !vessel.destroyed && (side === undefined || vessel.side === side))
    .map((vessel) => {
      const bearing = weaponsThatBear(view, { firer: vessel, target });
      const weapons = vessel.weapons.filter((each) => bearing.includes(each));
      return {
        vessel,
        weapons: weapons.sort((one, other) => other.damage - one.damage).map(({ id }) => id),
      };
    })
    .filter(({ weapons }) => weapons.length);
  const isNear = ({ vessel }: Battery): boolean =>
    weaponsNearestTo(view, { firer: vessel, target }).length > 0;
  const all = ({ vessel }: Battery): OrderedAttack => ({ ship: vessel.id, weapons: 'all' });
  const best =
    (count: number) =>
    ({ vessel, weapons }: Battery): OrderedAttack => ({
      ship: vessel.id,
      weapons: weapons.slice(0, count),
    });

  const near = batteries.filter(isNear);
  const sides = [...new Set(near.map(({ vessel }) => vessel.side))];
  const joint = sides.flatMap((each) =>
    groups(
      view,
      target.id,
      batteries.filter(({ vessel }) => vessel.side === each),
    ),
  );
  return [
    ...joint.flatMap((group) => [group.map(all), group.map(best(1))]),
    ...near.map((battery) => [all(battery)]),
    ...near.filter(({ weapons }) => weapons.length > 2).map((battery) => [best(2)(battery)]),
  ];
}

/** The values offered for `salvo`. */
export const candidates: readonly Hook[] = [
  offer(Salvo, 'target', ({ side }, { read }) =>
    read(SpanVessels).flatMap((vessel) =>
      vessel.destroyed || vessel.side === side ? [] : vessel.id,
    ),
  ),
  offer(Salvo, 'attacks', salvos),
];
