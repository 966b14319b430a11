import {
  counted,
  defineUses,
  hyphenated,
  keyword,
  name,
  offer,
  orderedWeapon,
  shipName,
  type Vessel,
} from 'enfilade/combat';
import { defineOrder, handle, mention, optional, Speller } from 'enfilade/engine';
import type { Context, Hook, OrderOf, Script, View } from 'enfilade/engine';
import {
  canLoseBox,
  destroyBox,
  EXCESS,
  fullSystemName,
  sheetOf,
  SYSTEMS,
  type NamedBox,
} from 'enfilade/mechanics/damage-chart';
import { orderedTarget, shipInPlainSight } from 'enfilade/rulesets/impulse';
import * as z from 'zod/mini';
import { RaidRolled } from './events.ts';
import { checkTransport, enemyShips, transport } from './transporters.ts';

const IMPULSES_APART = 4;
const NEVER_RAIDED = [EXCESS, 'damage-control'];
const BOX_LOST_ON = [1, 2];
const PARTY_RETURNS_ON = [1, 6];

/** The order `raid` (boarding 4). */
export const Raid = defineOrder('raid', {
  about: 'Sends one party at a box of an enemy ship, which a roll of 1 or 2 destroys.',
  schema: z
    .strictObject({
      ship: shipName,
      target: shipName,
      system: optional(keyword, "One of the target's systems or tracks."),
      // A `weaponName` would be read as one of the ship's own.
      weapon: optional(name, "In place of a system: one of the target's weapons."),
    })
    .check(
      z.refine(
        ({ system, weapon }) => (system === undefined) !== (weapon === undefined),
        'A raid is after one box. Give either "system" or "weapon".',
      ),
    ),
  units: ({ ship }) => [ship],
  tell: ({ ship, target, system, weapon }) => `${ship} raids ${target}'s ${system ?? weapon}.`,
});

export const Raids = defineUses('raid-counted');

function systemsOf(view: View, ship: string): string[] {
  const { systems, tracks } = sheetOf(view, ship);
  return [...systems, ...tracks].map(({ id }) => id);
}

/** The box that an order means, however its name was typed. */
function boxMeant(context: Context, target: Vessel, order: OrderOf<typeof Raid>): NamedBox {
  const { target: ship, system = '', weapon } = order;
  if (weapon !== undefined) {
    const ids = target.weapons.map(({ id }) => id);
    const id = ids.includes(weapon) ? weapon : (new Speller(ids).find(weapon) ?? weapon);
    return { ship, weapon: orderedWeapon(context, target, id, ['weapon']).id };
  }
  if (SYSTEMS.includes(system)) return { ship, system };
  const known = new Speller([...systemsOf(context, ship), ...SYSTEMS]);
  const found = known.find(fullSystemName(hyphenated(system)));
  if (found) return { ship, system: found };
  const message = `There is no system "${system}". ${known.suggest(system)} For a weapon, give its id as "weapon".`;
  return context.invalid(message, ['system']);
}

function outOfReach(view: View, box: NamedBox): string | undefined {
  const { ship, system = '', weapon } = box;
  if (NEVER_RAIDED.includes(system)) return `No raid can take ${system}`;
  if (canLoseBox(view, box)) return undefined;
  if (weapon !== undefined) return `${mention(ship)}'s ${weapon} is destroyed already`;
  return sheetOf(view, ship).tracks.some(({ id }) => id === system)
    ? `${mention(ship)}'s ${system} is down to its last box, which is never lost`
    : `${mention(ship)} has no ${system} box left`;
}

/** Boarding 4. */
export const raids: readonly Hook[] = [
  handle(Raid, function* (order, context): Script {
    const ship = yield* shipInPlainSight(context, order.ship);
    const target = orderedTarget(context, order.target);
    const named = boxMeant(context, target, order);
    const box = named.system ?? named.weapon ?? '';
    checkTransport(context, { ship, target, parties: 1 });

    const barred = outOfReach(context, named);
    if (barred) context.refuse(`${barred} (boarding 4). Name another box.`);
    const use = { target: target.id, key: JSON.stringify([ship.side, named.system, named.weapon]) };
    const wait = IMPULSES_APART - Raids.of(context, use).since;
    if (wait > 0) {
      context.refuse(
        `Side ${ship.side} may raid ${mention(target.id)}'s ${box} once in ${IMPULSES_APART} impulses (boarding 4). Wait ${counted(wait, 'impulse')}, or name another box.`,
      );
    }

    const sent = yield* transport(context, { ship, target, parties: 1 });
    if (sent === undefined) return;
    yield Raids.event(use, sent);
    const label = `${mention(ship.id)}'s raid on ${mention(target.id)}'s ${box}`;
    const roll = context.dice.roll('1d6', 'raid', label, ship);
    const [hit, returns] = [BOX_LOST_ON.includes(roll), PARTY_RETURNS_ON.includes(roll)];
    const rolled = yield RaidRolled(
      { ship: ship.id, target: target.id, box, roll, hit, returns },
      sent,
    );
    if (hit) yield destroyBox(context, { ...named, reason: 'a raid' }, rolled);
  }),

  offer(Raid, 'target', enemyShips),
  offer(Raid, 'system', ({ target, chosen }, view) =>
    target && chosen.weapon === undefined
      ? systemsOf(view, target.id).filter(
          (system) => !outOfReach(view, { ship: target.id, system }),
        )
      : [],
  ),
  offer(Raid, 'weapon', ({ target, chosen }) =>
    target && chosen.system === undefined
      ? target.weapons.flatMap(({ id, destroyed }) => (destroyed ? [] : id))
      : [],
  ),
];
