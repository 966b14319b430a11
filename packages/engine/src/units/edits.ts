import type { Data, SecretPart } from 'enfilade/event-log';
import { grouped } from '../grouped.ts';
import { isBranch } from '../is-branch.ts';
import type { Path } from '../plugin/context.ts';

/** A part of a value to leave out, or with `instead` to word otherwise. */
interface Edit {
  readonly path: Path;
  readonly instead?: string;
}

function editedAt(value: unknown, edits: readonly Edit[], depth: number): unknown {
  if (!edits.length || !isBranch(value)) return value;
  const byKey = grouped(edits, ({ path }) => `${path[depth]}`);
  const kept = Object.entries(value).flatMap(([key, each]) => {
    const below = byKey.get(key) ?? [];
    const here = below.find(({ path }) => path.length === depth + 1);
    const now = here ? here.instead : editedAt(each, below, depth + 1);
    return now === undefined ? [] : [[key, now] as const];
  });
  return Array.isArray(value) ? kept.map(([, each]) => each) : Object.fromEntries(kept);
}

/** Data with these edits made. A list closes up, so that no gap is left. */
export const edited = (data: Data, edits: readonly Edit[]): Data =>
  editedAt(data, edits, 0) as Data;

/** A setup or a payload, less the parts that are other sides' secrets. */
export function seenBy(side: string, data: Data, secrets: readonly SecretPart[] = []): Data {
  return edited(
    data,
    secrets.filter((secret) => secret.side !== side),
  );
}
