import { defineEvent, optional, prose, say, type Schema } from 'enfilade/engine';
import * as z from 'zod/mini';
import { withFieldsOf } from './fields-of.ts';
import type { Vessel } from './forms.ts';
import { shipName } from './schemas.ts';

const ship = shipName;

// The battle's own form has checked the rest, and an event's schema cannot know that form.
const vessel = withFieldsOf(
  z.looseObject({ id: ship, side: z.string() }),
  'vessel',
) as Schema as Schema<Vessel>;

/** Reduce this to meet newcomers. The setup's ships come by it too, though that is not logged. */
export const VesselArrived = defineEvent('vessel-arrived', {
  about: 'A vessel enters the battle, with all of its fields. The step add-vessel logs it.',
  schema: z.object({ vessel, hidden: optional(z.boolean()), launched: optional(z.boolean()) }),
  tell: ({ vessel: { id, side }, launched }) => {
    const text = `${id} joins the battle, on side ${side}.`;
    // Its launch has been told already.
    return launched ? say.quiet(text) : text;
  },
});

/** Logged, for its own side only, for a vessel that `arrives` in a later turn. */
export const VesselExpected = defineEvent('vessel-expected', {
  about: 'A vessel is to enter when a later turn begins.',
  schema: z.object({ vessel, hidden: optional(z.boolean()) }),
  tell: ({ vessel: { id, arrives } }) => `${id} is expected in turn ${arrives}.`,
});

/** Emit this to take a vessel out of the battle. */
export const VesselWithdrawn = defineEvent('vessel-withdrawn', {
  about: 'A vessel leaves the battle, and leaves no wreck.',
  schema: z.object({ ship }),
  tell: ({ ship }) => say.note(`${ship} is out of the battle.`),
});

/** Emit this when an expendable unit has done its work, or no longer can. It is no loss. */
export const VesselSpent = defineEvent('vessel-spent', {
  about: 'An expendable unit is used up, and is reported as destroyed.',
  schema: z.object({ ship, reason: optional(prose) }),
  tell: ({ ship, reason }) =>
    reason === undefined ? say.quiet(`${ship} is spent.`) : say.note(`${ship} is gone: ${reason}.`),
});

/** Emit this to stop a vessel for good. */
export const VesselSurrendered = defineEvent('vessel-surrendered', {
  about: 'A vessel stops for good. With `to`, it is now of that side.',
  schema: z.object({ ship, to: optional(z.string()) }),
  tell: ({ ship, to }) =>
    say.note(`${ship} ${to === undefined ? 'stops fighting' : `is now a prize of side ${to}`}.`),
});

/** Logged just before a vessel is hidden or revealed. The views that have it keep the vessel's state. */
export const VesselTracked = defineEvent('vessel-tracked', {
  about: 'For its own side only: a vessel is about to be hidden or revealed.',
  schema: z.object({ ship }),
  tell: ({ ship }) => say.quiet(`${ship} keeps in touch with its side.`),
});

/** Logged by the step `HideVessel`. No public event names the vessel again until it is revealed. */
export const VesselHidden = defineEvent('vessel-hidden', {
  about: "A vessel leaves every other side's view. The step hide-vessel logs it.",
  schema: z.object({ ship }),
  tell: ({ ship }) => say.note(`${ship} vanishes.`),
});

/** Logged by the step `RevealVessel`. */
export const VesselRevealed = defineEvent('vessel-revealed', {
  about: 'A hidden vessel comes into view, with its whole state. The step reveal-vessel logs it.',
  schema: z.object({
    ship,
    vessel,
    /** Its entry in each module's state, by the state's id. */
    entries: withFieldsOf(z.record(z.string(), z.looseObject({ id: ship })), 'state'),
  }),
  tell: ({ ship }) => say.note(`${ship} comes into view.`),
});
