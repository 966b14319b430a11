import {
  combine,
  countAs,
  definePhase,
  defineQuery,
  defineStep,
  defineTopic,
  provide,
  type Hook,
} from 'enfilade/engine';
import { TurnEnded } from './events.ts';
import { isOver } from './outcome.ts';

/** Run this to move the clock, as `end-round`, `advance` and `ready` do. */
export const MoveClock = defineStep<void>(
  'move-clock',
  "Moves the clock by one tick: the ruleset's own part, with the phases around it.",
);

/** A ruleset provides this. */
export const Tick = defineStep<void>(
  'tick',
  "The ruleset's part in moving the clock: all that ends one Round, turn or impulse.",
);

/** Act in this to settle what the moment's fire depends on. */
export const MomentEnding = definePhase<void>(
  'moment-ending',
  'A Round or an impulse is about to end. Its sealed fire has yet to resolve.',
);

/** Act in this to judge the battle. `turnEnding` says that it comes again once this turn is over. */
export const FireSettled = definePhase<{ readonly turnEnding: boolean }>(
  'fire-settled',
  'The clock is moving, and no fire is pending. If the battle ends here, the clock stops.',
);

/** Act in this for what happens before a moment's orders, such as steps and impacts. */
export const MomentBeginning = definePhase<void>(
  'moment-beginning',
  'A Round or an impulse has begun, after the first. No order has been given in it.',
);

/** A ruleset answers this if a moment's fire counts as one, so that none is final until it ends. */
export const SimultaneousFire = defineQuery<void, true>(
  'simultaneous-fire',
  'Whether all fire of a moment counts as simultaneous.',
).combinedBy(combine.any);

/** A ruleset whose fire waits for the end of its moment answers this. */
export const FireSealed = defineQuery<void, true>(
  'fire-sealed',
  'Whether any fire has been ordered that has yet to resolve.',
).combinedBy(combine.any);

/** A ruleset whose turns have parts counts the end of each as this, but for the last. */
export const ClockMoved = defineTopic<object>(
  'clock-moved',
  'A Round, a turn or an impulse is over.',
);

export const clockTokens = [
  MoveClock,
  Tick,
  MomentEnding,
  FireSettled,
  MomentBeginning,
  SimultaneousFire,
  FireSealed,
  ClockMoved,
  countAs(TurnEnded, ClockMoved, () => ({})),
];

export const clock: readonly Hook[] = [
  provide(MoveClock, function* (_, view) {
    yield MomentEnding();
    yield Tick();
    if (!isOver(view)) yield FireSettled({ turnEnding: false });
    if (!isOver(view)) yield MomentBeginning();
    // Steps and impacts may have ended it too.
    if (!isOver(view)) yield FireSettled({ turnEnding: false });
  }),
  provide(
    Tick,
    (_, { refuse }) => {
      const misuse =
        'This ruleset does not say how its clock moves. It must provide the step "tick".';
      return refuse(misuse);
    },
    { fallback: true },
  ),
];
