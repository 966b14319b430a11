import { Fold, type Reducer } from 'enfilade/reducer';
import { streamName, type Reading } from '../plugin/topics.ts';
import type { Rulebook } from './rulebook.ts';

/** Turns a topic's reducer into one for each event that counts as that topic. */
function spelt(reducer: Reducer, readings: readonly Reading[]): Reducer[] {
  const sources = readings.filter(({ topic }) => streamName(topic) === reducer.event);
  if (!sources.length) return [reducer];
  return sources.map(({ event, read }) => ({
    event,
    reduce(draft, data, n) {
      for (const each of read(data)) reducer.reduce(draft, each as typeof data, n);
    },
  }));
}

/** The fold of these modules' slices. Of two modules with one id, the later wins. */
export function foldOf(rulebooks: readonly Rulebook[]): Fold {
  const modules = rulebooks.flatMap(({ modules }) => modules);
  const rules = [...new Map(modules.map(({ id, rule }) => [id, rule])).values()];
  const tokens = rules.flatMap(({ defines }) => defines);
  const readings = tokens.filter((token) => token.kind === 'reading');
  const slices = tokens
    .filter((token) => token.kind === 'state')
    .map((slice) => ({
      ...slice,
      reducers: slice.reducers.flatMap((reducer) => spelt(reducer, readings)),
    }));
  return new Fold(slices, (setup) => rules.flatMap(({ opening }) => opening?.(setup) ?? []));
}
