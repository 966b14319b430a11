import { PlainMovement } from 'enfilade/combat';
import { answer, countAs, defaulted, defineRule } from 'enfilade/engine';
import { movement } from 'enfilade/rules/movement';
import * as z from 'zod/mini';
import { allocation } from './allocation.ts';
import { candidates } from './candidates.ts';
import { losses } from './losses.ts';
import { EnergyAllocated, EnergyChanged } from './events.ts';
import { Allocate } from './order.ts';
import { reinforcement } from './reinforcement.ts';
import { report } from './report.ts';
import { Accounts, StartsCold } from './state.ts';
import { ew } from './ew.ts';
import { weapons } from './weapons.ts';

/** Ships pay for speed, weapons, reinforcement and EW out of the power that their boxes give. */
export const energy = defineRule({
  id: 'energy',
  version: '2.0.0',
  migrations: [
    {
      from: '1.0.0',
      corrected:
        'One hex at any speed may be paid from impulse, a photon takes its overload in either turn of arming, an order with no mode fires each weapon as it is loaded, and a plasma R is delayed by default and is lost if finished and not launched.',
    },
  ],
  about: 'Ships pay for speed, weapons, reinforcement and EW out of the power of their boxes.',
  requires: [movement],
  options: z.strictObject({
    status: defaulted(
      z.enum(['ready', 'cold']),
      'ready',
      'With cold, ships start with empty capacitors and no payment made on any weapon.',
    ),
  }),
  defines: [
    Allocate,
    EnergyAllocated,
    EnergyChanged,
    Accounts,
    StartsCold,
    // A side need not stop for its own bookkeeping.
    countAs(EnergyAllocated, PlainMovement, () => ({})),
    countAs(EnergyChanged, PlainMovement, () => ({})),
  ],

  rules: ({ status }) => [
    answer(StartsCold, () => status === 'cold' || undefined),
    ...allocation,
    ...weapons,
    ...reinforcement,
    ...ew,
    ...losses,
    ...report,
    ...candidates,
  ],
});
