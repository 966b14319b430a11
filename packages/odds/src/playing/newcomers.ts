import { Add, everyVessel, VesselArrived, Vessels, type Vessel } from 'enfilade/combat';
import { byId, type View } from 'enfilade/engine';
import type { Plan } from '../question.ts';

/** A plan's start, as if the ships that are due or that its orders add had entered already. */
export function withNewcomers({ battle, orders }: Plan): View {
  const simulator = battle.simulator();
  const added = orders.flatMap(({ order, data }) => {
    const parsed = order === Add.id ? simulator.prepare(order, data) : undefined;
    return parsed?.status === 'parsed' ? [parsed.data as unknown as Vessel] : [];
  });
  // An id that is used again is refused in play.
  const all = [...everyVessel(battle.state), ...added];
  const newcomers = all
    .slice(battle.state.read(Vessels).length)
    .filter((vessel) => byId(all, vessel.id) === vessel);
  if (!newcomers.length) return battle.state;
  return simulator.viewAfter(newcomers.map((vessel) => VesselArrived({ vessel })));
}
