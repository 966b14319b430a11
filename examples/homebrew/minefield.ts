import {
  combat,
  isFighting,
  LandHit,
  MapMarkers,
  MomentBeginning,
  shipName,
  survivingVessel,
  VesselFigure,
  Vessels,
} from 'enfilade/combat';
import {
  answer,
  defineEvent,
  defineFields,
  defineOrder,
  defineRule,
  defineState,
  during,
  handle,
  secret,
  SetupForm,
  SetupSecrets,
} from 'enfilade/engine';
import * as z from 'zod';

/** `at` is a point of the map, as `VesselFigure` gives it. */
const mine = z.object({ side: z.string(), at: z.tuple([z.number(), z.number()]) });
type Mine = z.output<typeof mine>;

const Sown = defineFields(SetupForm, { mines: z.array(mine).default([]) });

const Lay = defineOrder('lay-mine', {
  schema: z.strictObject({ ship: shipName }),
  units: ({ ship }) => [ship],
  tell: ({ ship }) => `${ship} lays a mine.`,
});

const MineLaid = defineEvent('mine-laid', { schema: mine, tell: () => 'The mine is armed.' });

const MineBlown = defineEvent('mine-blown', {
  schema: mine.extend({ ship: z.string() }),
  tell: ({ ship }) => `A mine goes off beside ${ship}.`,
});

const Mines = defineState<Mine[]>('mines', {
  initial: (setup) => Sown.of(setup).mines.map(({ side, at }) => ({ side, at: [...at] })),
  reducers: (on) => [
    on(MineLaid, (mines, laid) => mines.push(laid)),
    on(MineBlown, (mines, { side, at }) => {
      // The victim's view never had this mine.
      const index = mines.findIndex((each) => each.side === side && `${each.at}` === `${at}`);
      if (index >= 0) mines.splice(index, 1);
    }),
  ],
});

/** Mines that only their own side sees. One goes off under an enemy that is on it as a tick begins. */
export const minefield = defineRule({
  id: 'minefield',
  version: '1.0.0',
  requires: [combat],
  defines: [Sown, Lay, MineLaid, MineBlown, Mines],
  rules: () => [
    answer(SetupSecrets, (setup) =>
      Sown.of(setup).mines.map(({ side }, index) => ({ side, path: ['mines', index] })),
    ),
    handle(Lay, ({ ship }, context) => {
      const layer = survivingVessel(context, ship);
      const [x, y] = context.get(VesselFigure, layer)?.at ?? context.refuse('There is no map.');
      return secret(layer.side, MineLaid({ side: layer.side, at: [x, y] }));
    }),
    during(MomentBeginning, function* (_, { read, get }) {
      // A copy, since each blast takes a mine off the list.
      for (const { side, at } of [...read(Mines)]) {
        const victim = read(Vessels).find((ship) => {
          const [x, y] = get(VesselFigure, ship)?.at ?? [Infinity, Infinity];
          return ship.side !== side && isFighting(ship) && Math.hypot(x - at[0], y - at[1]) <= 0.5;
        });
        if (!victim) continue;
        yield MineBlown({ side, at: [...at], ship: victim.id });
        yield* LandHit({ ship: victim.id, amount: 10 });
      }
    }),
    answer(MapMarkers, (_, { read }) =>
      read(Mines).map(({ side, at }) => ({ shape: 'mine' as const, label: 'mine', side, at })),
    ),
  ],
});
