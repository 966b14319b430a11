import { defineShipState, points, shipName, TurnEnded, type Shot } from 'enfilade/combat';
import {
  byId,
  combine,
  defaulted,
  defineEvent,
  defineOrder,
  labelled,
  definePoint,
  defineQuery,
  defineStep,
  optional,
  say,
  type Frozen,
  type OrderOf,
  type View,
} from 'enfilade/engine';
import * as z from 'zod/mini';

/** The `ew` order. */
export const Ew = defineOrder('ew', {
  about: "Sets a unit's ECM and ECCM until the turn ends.",
  schema: labelled(
    z.strictObject({
      ship: shipName,
      ecm: labelled(defaulted(points, 0), 'ECM'),
      eccm: labelled(defaulted(points, 0), 'ECCM'),
    }),
    'EW',
  ),
  units: ({ ship }) => [ship],
  tell: ({ ship, ecm, eccm }) => `${ship} sets ${ecm} ECM and ${eccm} ECCM.`,
});

/** Run this to set a unit's figures under the limits of `ew`. `restate` logs them even if unchanged. */
export const SetEw = defineStep<OrderOf<typeof Ew> & { readonly restate?: boolean }>(
  'set-ew',
  "Checks a unit's new ECM and ECCM against its rating and its circuits, and logs any change.",
);

/** Logged when a unit's ECM or ECCM changes. */
export const EwChanged = defineEvent('ew-changed', {
  about: "A unit's ECM and ECCM change, until the turn ends.",
  schema: z.object({
    ship: shipName,
    ecm: z.int(),
    eccm: z.int(),
    moment: optional(z.int()),
    /** The sensor rating, where its circuits would be shared out otherwise under a full one. */
    rating: optional(z.int()),
  }),
  tell: ({ ship, ecm, eccm }) => say.quiet(`${ship} now has ${ecm} ECM and ${eccm} ECCM.`),
});

/** The point at which a rule adds natural ECM to a shot. */
export const NetEcm = definePoint<Shot>('net-ecm', {
  about: 'The ECM that a shot must overcome. Rules add natural ECM here.',
  basis: "target's ECM",
});

/** Answer `true` for a weapon that neither ECM nor ECCM affects. */
export const IgnoresEw = defineQuery<Shot, true>(
  'ignores-ew',
  'Whether a shot takes no shift from ECM, natural or not.',
).combinedBy(combine.any);

/** One unit's setting. */
export interface EwSetting {
  id: string;
  ecm: number;
  eccm: number;
  /** When in the turn it was made. */
  moment?: number | undefined;
}

/** The settings made in this turn. */
export const EwSettings = defineShipState<Omit<EwSetting, 'id'>>('ew-settings', {
  initial: () => undefined,
  reducers: (on) => [
    on.peek(EwChanged, (settings, { ship, rating, ...setting }) => {
      const earlier = byId(settings, ship);
      if (earlier) Object.assign(earlier, setting);
      else settings.push({ id: ship, ...setting });
    }),
    on.peek(TurnEnded, (settings) => settings.splice(0)),
  ],
});

/** A unit's ECM and ECCM as they stand. */
export function ewOf({ read }: View, id: string): Frozen<EwSetting> {
  return byId(read(EwSettings), id) ?? { id, ecm: 0, eccm: 0 };
}
