import { TurnEnded } from 'enfilade/combat';
import type { Situation } from '../captain.ts';
import { plays } from '../seats.ts';

/** Where each course puts the enemy, in degrees clockwise from the bow. */
export const COURSES = {
  close: 0,
  'flank left': 45,
  'flank right': 315,
  /** It closes until it is within its range, and runs for as long as it is. */
  'hold off': 0,
  run: 180,
  'straight on': 0,
} as const;

export type Course = keyof typeof COURSES;

/** How a side's ships are to play the rest of a turn. */
export interface Plan {
  readonly course: Course;
  /** They fire at an enemy that is this near. */
  readonly fireAt: number;
  /** The ways that it has picked, of those that tactics offer, where they are not the first. */
  readonly ways: readonly string[];
}

/** A plan in words, which lead the note of each order: `close, fire at 4, half speed`. */
export const nameOf = ({ course, fireAt, ways }: Plan): string =>
  [course, `fire at ${fireAt}`, ...ways].join(', ');

const isCourse = (text: string): text is Course => Object.hasOwn(COURSES, text);

function planIn(note: string): Plan | undefined {
  const [course = '', fire = '', ...ways] = note.split(': ')[0]?.split(', ') ?? [];
  const fireAt = Number(/^fire at ([\d.]+)$/.exec(fire)?.[1]);
  return isCourse(course) && fireAt >= 0 ? { course, fireAt, ways } : undefined;
}

/** The plan that the seat has followed in this turn. A captain keeps nothing, so it reads its notes. */
export function planInForce(situation: Situation): Plan | undefined {
  for (const command of situation.past()) {
    if (command.events.some(TurnEnded.is)) break;
    if (plays(situation, command)) return planIn(command.note ?? '');
  }
  return undefined;
}
