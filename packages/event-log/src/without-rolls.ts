/** The rolls follow a list, of events or of choices. A search for its bracket makes few false starts. */
const ROLLS = '],"rolls":[';

/** A command's line with its rolls cut out, if they stand last, as they are written. */
export function withoutRolls(line: string, end: number): string {
  for (let at = line.indexOf(ROLLS); at >= 0; at = line.indexOf(ROLLS, at + 1)) {
    const first = at + ROLLS.length;
    if (line.indexOf(']', first) === end - 1) return `${line.slice(0, first)}]}`;
  }
  return line;
}
