import { countAsPlain, isFighting, Vessels } from 'enfilade/combat';
import { byId, defineRule, guard, veto } from 'enfilade/engine';
import { Allocate } from 'enfilade/rules/energy';
import { movement } from 'enfilade/rules/movement';
import { ChangeAnnounced, events, ManoeuvreDropped, ManoeuvreOrdered, TacMade } from './events.ts';
import { ManoeuvreFields, ManoeuvreLine, notServed, PlotFields } from './fields.ts';
import { halts } from './halts.ts';
import { Decelerate, Het, Tac } from './orders.ts';
import { plots } from './plots.ts';
import { report } from './report.ts';
import { Agendas, Histories } from './state.ts';
import { tactics } from './tactics.ts';
import { BreakdownRating, BreakdownRoll } from './tokens.ts';
import { turns } from './turns.ts';

/** Speed changes, high energy turns, tactical manoeuvres and emergency deceleration. */
export const manoeuvres = defineRule({
  id: 'manoeuvres',
  version: '1.0.0',
  since: '0.3.0',
  marksUnits: true,
  about:
    'Ships change speed in mid-turn, turn in place at the risk of a breakdown, and stop short.',
  requires: [movement],
  after: ['energy'],
  // prettier-ignore
  defines: [
    ManoeuvreFields, PlotFields, ManoeuvreLine, Het, Tac, Decelerate,
    Histories, Agendas, BreakdownRoll, BreakdownRating, ...events,
    ...countAsPlain(ChangeAnnounced, TacMade),
    // If these ended a standing `ready`, the clock would stop and give them away.
    ...countAsPlain(ManoeuvreOrdered, ManoeuvreDropped),
  ],

  rules: (_, { ownerOf }) => [
    guard(events),
    ...plots,
    ...(ownerOf(Allocate) ? [allocation] : []),
    ...turns,
    ...halts,
    ...report,
    tactics,
  ],
});

/** Clauses 1 and 3: what `allocate` may not name. */
const allocation = veto(Allocate, (order, { read }) => {
  const vessel = byId(read(Vessels), order.ship);
  const [{ changes }, { manoeuvre }] = [PlotFields.of(order), ManoeuvreLine.of(order)];
  if (!vessel || !isFighting(vessel) || (changes ?? manoeuvre) === undefined) return undefined;
  if (!changes || order.speed !== undefined) return notServed(vessel);
  return '"changes" need an opening speed, and this allocation names none (manoeuvres 1). Give "speed" too.';
});
