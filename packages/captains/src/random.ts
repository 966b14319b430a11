import { isFighting, Ready, SIZE_CLASS, SizeClass, Vessels, type Vessel } from 'enfilade/combat';
import { byId, seededDice } from 'enfilade/engine';
import type { ListedOrder } from 'enfilade/orders';
import { defineCaptain, type Situation } from './captain.ts';

/** Takes the items out one by one, in an order of chance. */
function* drawn<Item>(items: readonly Item[], { random }: Situation): Generator<Item> {
  const left = [...items];
  while (left.length) yield* left.splice(Math.floor(random() * left.length), 1);
}

/** Giving up is known by its effect, whatever the order is called: a ship of the side stops fighting. */
function givesUp({ order, data }: ListedOrder, { side, view, simulator }: Situation): boolean {
  if (order === Ready.id) return false;
  const parsed = simulator.prepare(order, data, side);
  const trial = simulator.trial(seededDice('gives up'));
  if (parsed.status !== 'parsed' || trial.send(parsed)) return true;
  const after = trial.state.read(Vessels);
  const fights = (ship: Vessel | undefined): boolean => ship?.side === side && isFighting(ship);
  const spent = (ship: Vessel): boolean => view.get(SizeClass, ship) === SIZE_CLASS.seekingWeapon;
  return view
    .read(Vessels)
    .some((ship) => fights(ship) && !fights(byId(after, ship.id)) && !spent(ship));
}

/** Picks a kind of order by chance, and then one of that kind. It never gives up or withdraws. */
export const random = defineCaptain({
  id: 'random',
  about: 'Picks among the listed orders by chance, but never gives up or withdraws.',
  order(situation) {
    for (const kind of drawn([...situation.simulator.rulebook.orders.keys()], situation)) {
      for (const listed of drawn(
        situation.orders({ only: [kind], lastResorts: false }),
        situation,
      )) {
        if (givesUp(listed, situation)) continue;
        return { order: listed.order, data: listed.data, reason: 'picked by chance' };
      }
    }
    return { order: Ready.id };
  },
  choose: (choice, situation) => [...drawn(choice.options, situation)][0] ?? choice.default,
});
