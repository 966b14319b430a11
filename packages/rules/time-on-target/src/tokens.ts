import { AttackForm, counted, LIMITS, listed, shipName, type Mustered } from 'enfilade/combat';
import {
  defineCheck,
  defineEvent,
  defineOrder,
  listOf,
  reckoning,
  say,
  showWorking,
} from 'enfilade/engine';
import { judgement, showResult, showStopped, type SpanVessel } from 'enfilade/rulesets/span';
import * as z from 'zod/mini';

/** Clause 1: the fewest weapons in a salvo. */
export const LEAST_WEAPONS = 2;

/** The order `salvo`. */
export const Salvo = defineOrder('salvo', {
  about: 'Times two or more weapons, from one vessel or several, to strike one target at once.',
  schema: (form) =>
    z.strictObject({
      target: shipName,
      attacks: listOf(form(AttackForm), 1, LIMITS.ships),
    }),
  units: ({ attacks }) => attacks.map(({ ship }) => ship),
  tell: ({ target, attacks }) => {
    const ships = [...new Set(attacks.map(({ ship }) => ship))];
    return `${listed(ships)} ${ships.length === 1 ? 'times' : 'time'} a salvo on ${target}.`;
  },
});

/** A salvo that is asked for: its attacks, the vessels that make them, and their count. */
export interface ProposedSalvo extends Mustered {
  readonly vessels: readonly SpanVessel[];
  readonly count: number;
}

/** Veto this to add a condition on salvos. */
export const MayJoinInSalvo = defineCheck<ProposedSalvo>(
  'may-join-in-salvo',
  'Whether these vessels and weapons can make a salvo together.',
);

/** Time-on-target 3 and 7: the salvo strikes as one. */
export const SalvoLanded = defineEvent('salvo-landed', {
  about: 'Every Test succeeded. It carries each attack, reduced by its share of the AV.',
  schema: z.object({
    target: shipName,
    total: z.int(),
    av: reckoning,
    stopped: z.int(),
    attacks: z.array(
      z.object({
        ship: shipName,
        weapon: z.string(),
        damage: z.int(),
        share: z.int(),
        reduced: z.int(),
      }),
    ),
  }),
  tell: ({ target, total, av, stopped, attacks }) => [
    say.hit(
      `The salvo lands as one: ${attacks.map(({ damage }) => damage).join(' + ')} = ${total}. ${target}'s ${showStopped(av, stopped, total)}.`,
    ),
    say.quiet(
      `Less their shares of AV, the attacks are ${listed(attacks.map(({ damage, share, reduced }) => `${damage} − ${share} = ${reduced}`))}.`,
    ),
  ],
});

/** Time-on-target 4: the timing is lost. */
export const SalvoFailed = defineEvent('salvo-failed', {
  about: 'A Test failed, so each attack resolves by itself.',
  schema: z.object({ target: shipName, failures: z.int() }),
  tell: ({ failures }) =>
    say.miss(
      `With ${counted(failures, 'Test')} failed the timing is lost, and each attack stands alone.`,
    ),
});

/** Time-on-target 4: a roll of a failed salvo is judged again. */
export const AttackRejudged = defineEvent('attack-rejudged', {
  about: 'Under "onFailure: drop-penalty", a roll is judged again without the penalty.',
  schema: judgement,
  tell: (test) => {
    const text = `${test.ship}'s ${test.weapon}, ${test.roll} against TN ${showWorking(test.tn)}: ${showResult(test)}.`;
    return test.hit ? say.hit(text) : say.miss(text);
  },
});
