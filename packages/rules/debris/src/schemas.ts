import { recorded, spans } from 'enfilade/rulesets/span';
import * as z from 'zod/mini';

/** A field's radius, as users write it. */
export const radius = spans.check(z.overwrite(recorded));

/** Whose Move a collision goes by, as users write it. */
export const speed = z.enum(['ship', 'wreck', 'relative']);

/** `rocks`, or `the wreck of hulk`. */
export function showField({ id, wreck }: { readonly id: string; readonly wreck: boolean }): string {
  return wreck ? `the wreck of ${id}` : id;
}
