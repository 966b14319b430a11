import {
  combat,
  hideOnEntry,
  HideVessel,
  RevealVessel,
  shipName,
  ShotFired,
  survivingVessel,
  VesselForm,
} from 'enfilade/combat';
import { defineFields, defineOrder, defineRule, handle, when } from 'enfilade/engine';
import * as z from 'zod';

const Device = defineFields(VesselForm, {
  cloak: z.enum(['on', 'off']).optional().describe('Its cloak, as it enters the battle.'),
});

const Cloak = defineOrder('cloak', {
  schema: z.strictObject({ ship: shipName, on: z.boolean() }),
  units: ({ ship }) => [ship],
  tell: ({ ship, on }) => `${ship} ${on ? 'raises' : 'drops'} its cloak.`,
});

/** A cloaked ship is in no other side's view. It runs under any ruleset. */
export const cloak = defineRule({
  id: 'cloak',
  version: '1.0.0',
  requires: [combat],
  options: z.object({ firingReveals: z.boolean().default(true) }),
  defines: [Device, Cloak, hideOnEntry('cloak-is-on', (ship) => Device.of(ship).cloak === 'on')],
  rules: ({ firingReveals }) => [
    handle(Cloak, ({ ship, on }, context) => {
      const vessel = survivingVessel(context, ship);
      if (!Device.of(vessel).cloak) context.refuse(`${ship} has no cloak.`);
      if (on === Boolean(vessel.hidden)) context.moot(`${ship}'s cloak is that way already.`);
      return on ? HideVessel({ ship }) : RevealVessel({ ship });
    }),
    when(ShotFired, ({ ship }) => (firingReveals ? RevealVessel({ ship }) : undefined)),
  ],
});
