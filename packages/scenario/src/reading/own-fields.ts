import { described } from 'enfilade/engine';
import * as z from 'zod/mini';

// The fields that files have under any rules. The reader and the editors' schema both go by these.

/** What a scenario says of itself. */
export const HEADING = {
  title: described(z.string().check(z.maxLength(1000)), 'What the battle is called.'),
  seed: described(
    z.string().check(z.minLength(1), z.maxLength(1000)),
    'The same seed gives the same dice.',
  ),
  dice: described(z.enum(['seeded', 'unpredictable']), 'Unpredictable dice have no seed.'),
  ask: described(
    z.array(z.string()),
    'The choices that are put to the players. The rest take their defaults.',
  ),
};

/** What may stand beside an order, in its item of the list. */
export const BESIDE_ORDER = {
  side: described(z.string(), 'The side that sends it. Left out, the referee does.'),
  player: described(z.string(), 'The player who sends it, for their side.'),
  rolls: described(
    z.record(z.string(), z.array(z.int())),
    'Totals thrown at the table, by purpose.',
  ),
  choices: described(
    z.record(z.string(), z.array(z.string())),
    'Answers to its choices, by purpose.',
  ),
};

/** What any file may have at its top, and that is not read: a place for anchors, and for editors. */
export const ASIDES = ['parts', '$schema'];
