import type { Data, DiceRecord, Header } from 'enfilade/event-log';
import type { Path } from '../plugin/context.ts';

export const seedless = ({ seed, ...dice }: DiceRecord): DiceRecord => dice;

/** A value less all that these paths lead to. A list closes up, so that no gap is left. */
function without(value: unknown, paths: readonly Path[]): unknown {
  if (!paths.length || typeof value !== 'object' || value === null) return value;
  const kept = Object.entries(value).flatMap(([key, each]) => {
    const below = paths.filter(([first]) => `${first}` === key).map((path) => path.slice(1));
    return below.some((path) => !path.length) ? [] : [[key, without(each, below)] as const];
  });
  return Array.isArray(value) ? kept.map(([, each]) => each) : Object.fromEntries(kept);
}

/** A header as one side may see it: no seed, and none of the setup that is another's secret. */
export function headerFor(side: string, { secrets = [], ...header }: Header): Header {
  const hidden = secrets.flatMap((secret) => (secret.side === side ? [] : [secret.path]));
  const setup = without(header.setup, hidden) as Data;
  return { ...header, dice: seedless(header.dice), setup, view: side };
}
