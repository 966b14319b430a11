import type { Data } from 'enfilade/event-log';
import { Fold, type Reducer } from 'enfilade/reducer';
import { latestOfEach } from '../grouped.ts';
import type { Emission } from '../plugin/output.ts';
import { streamName, type Reading } from '../plugin/topics.ts';
import type { Rulebook } from './rulebook.ts';

/** Turns a topic's reducer into one for each event that counts as that topic. */
function byEvent(reducer: Reducer, readings: readonly Reading[]): Reducer[] {
  const sources = readings.filter(({ topic }) => streamName(topic) === reducer.event);
  if (!sources.length) return [reducer];
  return sources.map(({ event, read }) => ({
    event,
    peeks: reducer.peeks,
    reduce(draft, data, n) {
      for (const each of read(data)) reducer.reduce(draft, each as typeof data, n);
    },
  }));
}

/** The fold of these modules' slices. Of two modules with one id, the later wins. */
export function foldOf(rulebooks: readonly Rulebook[]): Fold {
  const modules = latestOfEach(rulebooks.flatMap((each) => each.modules));
  const { taken } = rulebooks.at(-1) as Rulebook;
  const tokens = modules.flatMap(({ defines }) => defines);
  const readings = tokens.filter((token) => token.kind === 'reading');
  const slices = tokens
    .filter((token) => token.kind === 'state')
    .map((slice) => ({
      ...slice,
      initial: taken.around(slice.initial),
      reducers: slice.reducers
        .flatMap((reducer) => byEvent(reducer, readings))
        .map((reducer) => ({ ...reducer, reduce: taken.around(reducer.reduce) })),
    }));
  const opening = (setup: Data): Emission<object>[] =>
    modules.flatMap(({ rule }) =>
      (rule.opening?.(setup) ?? []).map((each) => ({
        ...each,
        type: taken.idFor(rule, 'event', each.type),
      })),
    );
  return new Fold(slices, taken.around(opening));
}
