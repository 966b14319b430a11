import { isData } from 'enfilade/engine';
import { useState } from 'preact/compat';
import type { FieldProps } from './guide.ts';
import { blankOf, onlyValueOf, waysOf } from './values.ts';
import { fitsWay, rewritten, sharedWith, tagsOf, type Way } from './ways.ts';
import { showValue } from './wording.ts';

interface Picked {
  readonly at: number;
  /** By way, the value that it had when it was left. */
  readonly left: Readonly<Record<number, unknown>>;
  /** The value that could not be written in the way picked. */
  readonly stays?: string;
}

/** The way in which a field is being filled in. */
interface WayState {
  readonly ways: readonly Way[];
  readonly at: number;
  /** Whether the user chose it. */
  readonly isPicked: boolean;
  /** Whether the value is still written another way, and holds until this one is filled in. */
  readonly stays: boolean;
  /** What the way's controls show. */
  readonly shown: unknown;
  pick(at: number): void;
}

/** Picking another way never erases a value: it is rewritten, or else it stays until it is replaced. */
export function useWay({ schema, value, onChange }: FieldProps): WayState {
  const [picked, setPicked] = useState<Picked>();
  const ways = waysOf(schema);
  const { at: wanted = 0, left = {} } = picked ?? {};
  const stays = picked?.stays !== undefined && picked.stays === JSON.stringify(value);
  const fitting = ways.findIndex((way) => fitsWay(way, value));
  const at = stays || fitting < 0 || fitsWay(ways[wanted] ?? [], value) ? wanted : fitting;

  function pick(next: number): void {
    const way = ways[next] ?? [];
    const now = { at: next, left: stays ? left : { ...left, [at]: value } };
    const blank = way[0]?.kind === 'flag' ? undefined : blankOf(schema, way);
    const give = (given: unknown): void => {
      setPicked(now);
      onChange(given);
    };
    // To pick `all`, or `kind: beam`, sets the value. The old value returns if its way is picked again.
    if (onlyValueOf(way) !== undefined) return give(blank);
    if (isData(blank) && Object.keys(tagsOf(way)).length)
      return give({ ...blank, ...sharedWith(way, left[next]), ...sharedWith(way, value) });
    if (!showValue(value)) return give(blank);
    if (stays && fitsWay(way, value)) return setPicked(now);
    const from = ways[fitting] ?? [];
    const isDisplaced = onlyValueOf(from) !== undefined || Object.keys(tagsOf(from)).length > 0;
    const same = rewritten(value, from, way) ?? (isDisplaced ? left[next] : undefined);
    if (same !== undefined) return give(same);
    setPicked({ ...now, stays: JSON.stringify(value) });
  }

  return { ways, at, isPicked: !!picked, stays, shown: stays ? undefined : value, pick };
}
