import { counted, enemiesOf, offer, shipName } from 'enfilade/combat';
import {
  answer,
  defineOrder,
  handle,
  mention,
  type Hook,
  type Script,
  type View,
} from 'enfilade/engine';
import {
  impulseVessel,
  shieldNumber,
  SHIELDS,
  ShieldsDown,
  shieldsInForce,
  shieldsOpenTo,
  shipInPlainSight,
} from 'enfilade/rulesets/impulse';
import * as z from 'zod/mini';
import { ShieldDropped, ShieldRaised } from './events.ts';
import { Decks, IMPULSES_DOWN } from './state.ts';

const schema = z.strictObject({ ship: shipName, shield: shieldNumber });

/** The order `drop-shield` (boarding 1). */
export const DropShield = defineOrder('drop-shield', {
  about:
    'Lowers a shield, so that transporters can work through it. It stays down for 8 impulses at least.',
  schema,
  units: ({ ship }) => [ship],
  tell: ({ ship, shield }) => `${ship} drops shield ${shield}.`,
});

/** The order `raise-shield` (boarding 1). */
export const RaiseShield = defineOrder('raise-shield', {
  about: 'Puts a dropped shield up again, with the points that it kept.',
  schema,
  units: ({ ship }) => [ship],
  tell: ({ ship, shield }) => `${ship} raises shield ${shield}.`,
});

export const droppedBy = (view: View, ship: string): number[] =>
  Decks.of(view, ship).dropped.map(({ shield }) => shield);

/** Boarding 1. */
export const shields: readonly Hook[] = [
  handle(DropShield, function* ({ ship, shield }, context): Script {
    const vessel = yield* shipInPlainSight(context, ship);
    if (!shieldsInForce(context, vessel)[shield - 1]) {
      context.refuse(
        `${mention(ship)}'s shield ${shield} counts as 0 already, and cannot be dropped (boarding 1). Transporters work through it as it is.`,
      );
    }
    yield ShieldDropped({ ship, shield });
  }),
  answer(ShieldsDown, ({ id }, view) => droppedBy(view, id)),

  handle(RaiseShield, function* ({ ship, shield }, context): Script {
    yield* shipInPlainSight(context, ship);
    const which = `${mention(ship)}'s shield ${shield}`;
    const dropped = Decks.of(context, ship).dropped.find((each) => each.shield === shield);
    if (!dropped) {
      return context.refuse(
        `${which} is not dropped (boarding 1). Only a dropped shield can be raised.`,
      );
    }
    const { wait } = dropped;
    if (wait) {
      context.refuse(
        `${which} has been down for ${IMPULSES_DOWN - wait} of its ${IMPULSES_DOWN} impulses (boarding 1). Raise it in ${counted(wait, 'impulse')}.`,
      );
    }
    yield ShieldRaised({ ship, shield });
  }),

  // The shields worth dropping are those toward an enemy.
  offer(DropShield, 'shield', ({ ship }, view) => {
    if (!ship) return undefined;
    const own = impulseVessel(view, ship.id);
    const up: number[] = SHIELDS.filter((shield) => shieldsInForce(view, own)[shield - 1]);
    const toward = enemiesOf(view, own)
      .flatMap(({ id }) => shieldsOpenTo(view, impulseVessel(view, id), own))
      .filter((shield) => up.includes(shield));
    return toward.length ? toward : up.slice(0, 1);
  }),
  offer(RaiseShield, 'shield', ({ ship }, view) => ship && droppedBy(view, ship.id)),
];
