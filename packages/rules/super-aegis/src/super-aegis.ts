import { IsLost, Readiness, VesselDestroyed, WeaponDestroyed } from 'enfilade/combat';
import { answer, defineRule, defineState, replace, type View } from 'enfilade/engine';
import { HoldFire, impulse, ImpulseEnded, ResolveFire } from 'enfilade/rulesets/impulse';

/** The ships and weapons destroyed in this impulse. */
export const FreshLosses = defineState<{ ship: string; weapon?: string }[]>('fresh-losses', {
  initial: () => [],
  reducers: (on) => [
    on(VesselDestroyed, (losses, loss) => losses.push(loss)),
    on(WeaponDestroyed, (losses, loss) => losses.push(loss)),
    on(ImpulseEnded, (losses) => losses.splice(0)),
  ],
});

const justLost = ({ read }: View, ship: string, weapon?: string): boolean =>
  read(FreshLosses).some((loss) => loss.ship === ship && loss.weapon === weapon);

/** Each fire order resolves at once, so that a player sees its result before the next shot. */
export const superAegis = defineRule({
  id: 'super-aegis',
  version: '1.0.0',
  since: '0.1.0',
  marksUnits: true,
  about: 'Each fire order resolves at once, so a player sees its result before the next shot.',
  requires: [impulse],
  defines: [FreshLosses],

  rules: () => [
    // Clause 1: nothing is sealed. A PPD's later pulses still wait for the end of their impulse.
    replace(HoldFire, () => ResolveFire({ pulses: false }), { alone: true }),

    // Clause 2: what was destroyed in this impulse may fire until it ends.
    replace(IsLost, (asked, view, original) =>
      justLost(view, asked.vessel.id, asked.weapon?.id) ? false : original(asked),
    ),
    answer(Readiness, ({ id }, view) =>
      view.read(FreshLosses).some(({ ship }) => ship === id)
        ? 'fire what was destroyed in this impulse, until it ends'
        : undefined,
    ),
  ],
});
