import {
  CarriedOver,
  Clock,
  Conditions,
  Facts,
  isFighting,
  listed,
  MayMove,
  PassingFields,
  Readiness,
  VesselMeasures,
  VesselReport,
  WeaponReport,
} from 'enfilade/combat';
import { answer, byId, type Hook } from 'enfilade/engine';
import { SpanWeaponFields, type SpanVessel } from './fields.ts';
import { countOf } from './initiative.ts';
import { isUnderWay } from './movement.ts';
import { board } from './presentation.ts';
import { activityOf, GivenRatings, Round, spanVessel, unspentWeapons } from './state.ts';
import { MayAct } from './tokens.ts';

const facts = (numbers: (vessel: SpanVessel) => Record<string, number>): Hook =>
  answer(Facts, ({ id }, view) =>
    Object.entries(numbers(spanVessel(view, id))).map(([label, n]) => ({ label, text: String(n) })),
  );

/** How a battle under `span` stands, for reports and tables. */
export const report: readonly Hook[] = [
  answer(Clock, (_, { read }) => {
    const { number: turn, count } = read(Round);
    const heading = `Round ${turn}`;
    const label = count === undefined ? heading : `${heading}, count ${count}`;
    return { turn, called: 'Round', moment: count, heading, label };
  }),

  answer(Readiness, ({ id }, view) => {
    const vessel = spanVessel(view, id);
    if (!isFighting(vessel)) return undefined;
    const { helm, count: taken } = activityOf(view, id);
    const count = countOf(view, vessel);
    const ready = unspentWeapons(view, vessel).map((weapon) => weapon.id);

    const may: string[] = [];
    if (ready.length && !view.objection(MayAct, { vessel, count })) {
      may.push(`fire ${listed(ready)} at count ${count}`);
    } else if (ready.length && taken === undefined) {
      may.push(`fire ${listed(ready)} if it defers`);
    }
    if (isUnderWay(vessel) && !helm && !view.objection(MayMove, vessel)) may.push('set its helm');
    return may.join('; ') || undefined;
  }),

  // Columns come in the order of their hooks, and `board` gives the column "At".
  facts(({ hull, armor, shields, initiative }) => ({
    Hull: hull,
    AV: armor + shields,
    Rating: initiative,
  })),
  ...board,
  facts(({ heading, move }) => ({ Heading: heading, Move: move })),

  answer(VesselReport, ({ id }, view) => {
    const { heading, move, hull, initiative, immobile } = spanVessel(view, id);
    return { heading, move, hull, initiative, immobile };
  }),
  answer(WeaponReport, (weapon) => {
    const { tons, cost, power } = SpanWeaponFields.of(weapon);
    const figures = Object.entries({ tons, cost, power });
    return Object.fromEntries(figures.filter(([, figure]) => figure !== undefined));
  }),

  // Combat 9.
  answer(PassingFields, () => ['heading', 'move']),
  answer(CarriedOver, ({ id }, { read }) => {
    const given = byId(read(GivenRatings), id);
    return given && { initiative: given.initiative };
  }),

  answer(VesselMeasures, ({ id }, view) => {
    const { armor, shields, initiative, heading, move } = spanVessel(view, id);
    return [
      { label: 'AV', value: armor + shields, unit: 'points' },
      { label: 'Rating', value: initiative },
      { label: 'heading', value: heading, unit: 'degrees' },
      { label: 'Move', value: move, unit: 'spans' },
    ];
  }),
  answer(Conditions, ({ id }, view) => (spanVessel(view, id).immobile ? 'immobile' : undefined)),
  answer(Conditions, ({ id }, view) => (spanVessel(view, id).comms ? undefined : 'no comms')),
];
