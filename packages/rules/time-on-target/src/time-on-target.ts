import { declareAttacks, IsAttack, Muster, ShotRejudged } from 'enfilade/combat';
import {
  answer,
  countAs,
  defaulted,
  defineRule,
  handle,
  mention,
  modify,
  veto,
  whole,
  type Script,
} from 'enfilade/engine';
import {
  activityOf,
  countOf,
  distance,
  GunneryTn,
  landAttack,
  MayAct,
  planAttacks,
  recorded,
  RollAttack,
  span,
  spans,
  spanVessel,
  takeCount,
  type RolledAttack,
} from 'enfilade/rulesets/span';
import * as z from 'zod/mini';
import { candidates } from './candidates.ts';
import { presentation } from './presentation.ts';
import { ID, landTogether, rejudge } from './resolution.ts';
import {
  AttackRejudged,
  LEAST_WEAPONS,
  MayJoinInSalvo,
  Salvo,
  SalvoFailed,
  SalvoLanded,
} from './tokens.ts';

/** Several weapons strike at one instant, so that armor comes off their total only once. */
export const timeOnTarget = defineRule({
  id: ID,
  version: '2.0.0',
  since: '0.1.0',
  marksUnits: true,
  migrations: [
    {
      from: '1.0.0',
      corrected:
        'A rule that replaces apply-hit holds for each hit of a salvo, and one that replaces roll-attack holds under drop-penalty.',
    },
  ],
  about: 'Salvos: several weapons strike at once, and armor comes off their total only once.',
  requires: [span],
  options: z.strictObject({
    penalty: defaulted(whole(0, 100), 6, 'What each Test in a salvo takes off its TN.'),
    maxSeparation: defaulted(spans, 12, 'Every pair of vessels must be nearer than this.'),
    onFailure: defaulted(
      z.enum(['keep-penalty', 'drop-penalty']),
      'keep-penalty',
      "Whether a failed salvo's rolls stand, or are judged again without the penalty.",
    ),
  }),
  defines: [
    Salvo,
    MayJoinInSalvo,
    SalvoLanded,
    SalvoFailed,
    AttackRejudged,
    countAs(AttackRejudged, ShotRejudged, ({ hit }) => ({ hit: hit !== undefined })),
  ],

  rules: ({ penalty, maxSeparation, onFailure }) => [
    ...presentation,
    answer(IsAttack, (order) => order === Salvo.id || undefined),
    veto(MayJoinInSalvo, ({ attacks, leftOut }) => {
      if (attacks.flatMap(({ weapons }) => weapons).length >= LEAST_WEAPONS) return undefined;
      const why = [...new Set(leftOut.map(({ reason }) => ` ${reason}`))].slice(0, 3).join('');
      return `A salvo needs two or more weapons that can fire (${ID} 1). Add one, or use fire.${why}`;
    }),

    modify(GunneryTn, ({ attack }) =>
      attack.order === Salvo.id ? { amount: -penalty, reason: 'salvo', clause: '2' } : undefined,
    ),

    veto(MayJoinInSalvo, ({ vessels }) => {
      const silent = vessels.length > 1 ? vessels.find(({ comms }) => !comms) : undefined;
      return (
        silent &&
        `${mention(silent.id)} has no comms, so it cannot join other vessels' salvo (${ID} 5). Leave it out.`
      );
    }),

    veto(MayJoinInSalvo, ({ vessels }) => {
      for (const [at, one] of vessels.entries()) {
        const other = vessels
          .slice(at + 1)
          .find((each) => distance(one.at, each.at) >= maxSeparation);
        if (!other) continue;
        return `${mention(one.id)} and ${mention(other.id)} are ${recorded(distance(one.at, other.at))} Spans apart, and must be less than ${maxSeparation} (${ID} 5). Leave one out.`;
      }
      return undefined;
    }),

    veto(MayJoinInSalvo, ({ vessels, count }, view) => {
      const hasty = vessels.find(({ id }) => (activityOf(view, id).count ?? count) > count);
      return (
        hasty &&
        `${mention(hasty.id)} attacked at count ${countOf(view, hasty)}, so it did not wait for this salvo at count ${count} (${ID} 6). Leave it out.`
      );
    }),

    ...candidates,

    handle(Salvo, function* ({ target, attacks }, context): Script {
      const mustered = yield* Muster({
        order: Salvo.id,
        target,
        attacks,
        field: 'attacks',
        least: LEAST_WEAPONS,
      });
      const ships = [...new Set(mustered.attacks.map(({ ship }) => ship))];
      const vessels = ships.map((ship) => spanVessel(context, ship));

      // Clause 6: it acts at the lowest Rating among them, and nobody's Rating changes.
      const count = Math.min(...vessels.map((vessel) => countOf(context, vessel)));
      const slowest = vessels.filter((vessel) => countOf(context, vessel) === count);
      context.uphold([
        ...mustered.objections,
        ...[...slowest, ...vessels].map((vessel) => context.objection(MayAct, { vessel, count })),
        context.objection(MayJoinInSalvo, { ...mustered, vessels, count }),
      ]);
      for (const ship of ships) yield takeCount(context, ship, count);

      // Clause 2: every Test is rolled before any damage.
      const rolled: RolledAttack[] = [];
      for (const planned of planAttacks(context, yield* declareAttacks(mustered))) {
        rolled.push(yield* RollAttack(planned));
      }

      const misses = rolled.filter(({ hit }) => !hit).map(({ event }) => event);
      if (!misses.length) return yield* landTogether(context, target, rolled);

      // Clause 4: if any fails, each attack resolves as a normal one.
      const failed = yield SalvoFailed({ target, failures: misses.length }, misses);
      for (const attack of rolled) {
        if (spanVessel(context, target).destroyed) return;
        const judged =
          onFailure === 'drop-penalty' ? yield* rejudge(context, attack, failed) : attack;
        yield judged === attack ? landAttack(attack, failed) : landAttack(judged);
      }
    }),
  ],
});
