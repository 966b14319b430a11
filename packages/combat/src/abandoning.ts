import { answer, BeforeOrder, defineEvent, defineOrder, defineState } from 'enfilade/engine';
import { during, handle, type Hook, type View } from 'enfilade/engine';
import * as z from 'zod/mini';
import { Correction } from './orders.ts';
import { BattleOutcome, isOver, showEnding, type Ending } from './outcome.ts';
import { Repair } from './repair.ts';

const ABANDONED: Ending = { winner: null, reason: 'the referee has ended it.', abandoned: true };

/** The order `abandon-battle` (crews 12). */
export const AbandonBattle = defineOrder('abandon-battle', {
  about: 'The referee ends a battle that has no outcome.',
  schema: z.strictObject({}),
  tell: () => 'The referee ends the battle.',
});

const BattleAbandoned = defineEvent('battle-abandoned', {
  about: 'The battle is over, with no winner and no draw.',
  schema: z.object({}),
  tell: () => showEnding(ABANDONED),
});

const Abandoned = defineState<{ ending?: Ending }>('abandoned', {
  initial: () => ({}),
  reducers: (on) => [on(BattleAbandoned, (state) => (state.ending = ABANDONED))],
});

/** The hooks of a module that ends battles. After its ending, the referee may only `set` and `repair`. */
export const endsBattle = (endingIn: (view: View) => Ending | undefined): Hook[] => [
  answer(BattleOutcome, (_, view) => endingIn(view)),
  during(BeforeOrder, ({ order }, context) => {
    const ending = endingIn(context);
    if (!ending || order === Correction.id || order === Repair.id) return;
    context.moot(`The battle is over. ${showEnding(ending)}`);
  }),
];

export const abandoningTokens = [AbandonBattle, BattleAbandoned, Abandoned];

/** Crews 12. */
export const abandoning: readonly Hook[] = [
  handle(AbandonBattle, (_, context) =>
    isOver(context) ? context.moot('The battle is over.') : BattleAbandoned({}),
  ),
  ...endsBattle(({ read }) => read(Abandoned).ending),
];
