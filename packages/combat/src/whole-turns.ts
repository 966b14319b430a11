import { answer, defineOrder, defineState, handle, provide } from 'enfilade/engine';
import * as z from 'zod/mini';
import { MoveClock, Tick } from './clock.ts';
import { TurnEnded } from './events.ts';
import { Clock } from './report.ts';

const Turn = defineState('turn', {
  initial: () => ({ number: 1 }),
  reducers: (on) => [on(TurnEnded, (turn) => turn.number++)],
});

const EndTurn = defineOrder('end-turn', {
  about: 'Ends the turn.',
  clock: true,
  schema: z.strictObject({}),
  tell: () => 'The turn ends.',
});

/**
 * The clock of a ruleset whose turns have no parts, with the referee's order `end-turn`. Spread
 * its `defines` and its `rules` into yours.
 */
export const wholeTurns = {
  defines: [Turn, EndTurn],
  rules: [
    handle(EndTurn, () => MoveClock()),
    provide(Tick, function* (_, { read }) {
      yield TurnEnded({ turn: read(Turn).number, called: 'Turn' });
    }),
    answer(Clock, (_, { read }) => {
      const turn = read(Turn).number;
      return { turn, heading: `Turn ${turn}`, label: `Turn ${turn}` };
    }),
  ],
} as const;
