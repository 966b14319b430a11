const ROLLS = ',"rolls":[';

/** A command's line with its rolls cut out, if they stand last, as they are written. */
export function withoutRolls(line: string, end: number): string {
  const at = line.lastIndexOf(ROLLS);
  return at > 0 && line.indexOf(']', at) === end - 1 ? `${line.slice(0, at)}${ROLLS}]}` : line;
}
