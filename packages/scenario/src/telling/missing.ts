import type { Missing } from 'enfilade/engine';

/** What it means for a replay that a module is absent, or at hand in another version. */
export function tellMissing({ id, version, loaded }: Missing): string {
  return loaded === undefined
    ? `The plugin ${id} ${version} is absent, so its events are listed by their fields, and what it keeps track of is missing.`
    : `This log has version ${version} of ${id}, and is read with version ${loaded}, which may tell it wrongly.`;
}
