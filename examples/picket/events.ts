import { LossTaken, ShotFired, type VesselLoss } from 'enfilade/combat';
import { countAs, defineEvent, reckoning, say, showWorking } from 'enfilade/engine';
import * as z from 'zod';
import { board } from './fields.ts';

const ship = z.string();

export const Sailed = defineEvent('sailed', {
  schema: z.object({ ship, to: board.place }),
  tell: ({ ship, to }) => `${ship} sails to ${board.show(to)}.`,
});

export const GunFired = defineEvent('gun-fired', {
  schema: z.object({ ship, weapon: z.string(), target: ship, mark: reckoning, roll: z.int() }),
  tell: ({ ship, weapon, mark, roll }) => {
    const text = `${ship}'s ${weapon} needs ${showWorking(mark)}, and rolls ${roll}`;
    return roll <= mark.total ? say.hit(`${text}: a hit.`) : say.miss(`${text}: a miss.`);
  },
});

export const ScreenDrained = defineEvent('screen-drained', {
  schema: z.object({ ship, amount: z.int() }),
  tell: ({ ship, amount }) => `${ship}'s screen takes ${amount}.`,
});

export const topics = [
  countAs(GunFired, ShotFired, ({ mark, ...shot }) => {
    return { ...shot, reckoning: mark, hit: shot.roll <= mark.total };
  }),
  countAs(ScreenDrained, LossTaken, (loss): VesselLoss => ({ ...loss, kind: 'shield' })),
];
