import { createBattle, type AnyRule, type Battle, type Data } from 'enfilade/engine';
import { listOrders } from 'enfilade/orders';
import { impulse } from 'enfilade/rulesets/impulse';
import { span } from 'enfilade/rulesets/span';
import { hostedBy } from './examples.ts';
import { race } from './measure.ts';

const SHIPS_A_SIDE = 12;

const SYSTEMS = {
  ...{ bridge: 2, impulse: 4, 'left-warp': 15, 'right-warp': 15, apr: 4, battery: 4 },
  ...{ 'forward-hull': 12, 'aft-hull': 8, lab: 4, shuttle: 4 },
};

const spanShip = (file: number, rank: number): Data => ({
  ...{ at: [file, rank * 6], heading: rank * 180, maxMove: 4, move: 1, initiative: 10 },
  ...{ gunnery: 18, piloting: 10, hull: 80, armor: 4 },
  weapons: ['turret', 'turret', 'turret', 'turret', 'fixed', 'fixed'].map((mount, at) => ({
    ...{ id: `gun-${at}`, type: 'laser', mount, autofire: at < 2 },
    ...{ damage: 3, maxDamage: 12, range: [6, 12, 18] },
  })),
});

const impulseShip = (file: number, rank: number): Data => ({
  ...{ at: (10 + file) * 100 + 10 + rank * 6, facing: rank ? 'A' : 'D' },
  shields: [30, 24, 20, 20, 20, 24],
  weapons: ['phaser-1', 'phaser-1', 'phaser-1', 'phaser-3', 'photon', 'photon'].map((type, at) => ({
    id: `gun-${at}`,
    type,
  })),
});

/** Two lines of ships, each within range of every enemy. */
function lines(ruleset: AnyRule, ship: (file: number, rank: number) => Data): Battle {
  const ships = ['blue', 'red'].flatMap((side, rank) =>
    Array.from({ length: SHIPS_A_SIDE }, (_, file) => ({
      ...{ id: `${side}-${file}`, side, systems: SYSTEMS },
      ...ship(file, rank),
    })),
  );
  return createBattle({ rules: hostedBy([ruleset]), seed: 'bench', ships });
}

export interface OrderList {
  readonly orders: number;
  readonly milliseconds: number;
}

/** How long it takes to list the orders of a side of twelve ships, with every module loaded. */
export async function orderLists(): Promise<Record<'span' | 'impulse', OrderList>> {
  const measure = async (battle: Battle): Promise<OrderList> => {
    const list = (): number => listOrders(battle, { side: 'blue' }).length;
    const { listing } = await race({ listing: () => list }, { rounds: 11 });
    return { orders: list(), milliseconds: listing / 1000 };
  };
  return {
    span: await measure(lines(span, spanShip)),
    impulse: await measure(lines(impulse, impulseShip)),
  };
}
