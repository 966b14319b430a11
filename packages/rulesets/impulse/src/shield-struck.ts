import { listed, SheetOptions } from 'enfilade/combat';
import { answer, mention, type Context, type Hook, type View } from 'enfilade/engine';
import { bearingOfFire } from './arrivals.ts';
import { ImpulseAttackFields, isShielded, type ImpulseVessel } from './fields.ts';
import { shieldsFacing } from './hex.ts';
import { shieldStrength, strongestFirst } from './shields.ts';
import {
  impulseShot,
  modeOfShot,
  shieldsInForce,
  UsualShield,
  type ImpulseShot,
  type PlannedShot,
} from './tokens.ts';

/** Impulse 4: the shields of a target that a firer could strike, lowest first. */
export function shieldsOpenTo(view: View, firer: ImpulseVessel, target: ImpulseVessel): number[] {
  return isShielded(target) ? shieldsFacing(bearingOfFire(view, firer, target)) : [];
}

const shieldOf = (ship: string): string => `the shield of ${ship} that`;

/** The choice `shield` is among the shields of the ship that its label names. */
export const shieldOptions: Hook = answer(SheetOptions, ({ choice, vessel }) =>
  choice.purpose === 'shield' && choice.label.startsWith(shieldOf(vessel.id))
    ? choice.options.map((option) => ({ option, kind: 'shield' as const, name: `${option}` }))
    : undefined,
);

/** Impulse 4: of the shields open to a firer, the strongest, unless a rule has a `reason` for another. */
export function defaultShield(
  view: View,
  { firer, target }: Pick<ImpulseShot, 'firer' | 'target'>,
  open: readonly number[],
): { readonly shield: number | undefined; readonly reason?: string } {
  const ruled = open.length > 1 && view.get(UsualShield, { firer, target });
  if (ruled && open.includes(ruled.shield)) return ruled;
  return { shield: strongestFirst(shieldsInForce(view, target), open)[0] };
}

/** Impulse 4: the choice of the target's owner among two shields or more. */
export function ownersChoice(
  context: Context,
  { firer, target }: Pick<ImpulseShot, 'firer' | 'target'>,
  open: readonly number[],
): number {
  const { shield = 1, reason } = defaultShield(context, { firer, target }, open);
  return context.choose(target, 'shield', open, shield, () => {
    const shields = shieldsInForce(context, target);
    const strengths = listed(open.map((each) => `${each} has ${shieldStrength(shields, each)}`));
    return `${shieldOf(mention(target.id))} ${mention(firer.id)}'s fire strikes (shield ${strengths}${reason ? `; ${reason}` : ''})`;
  });
}

/** Impulse 4: the shield that a shot strikes. A pulse from a boundary strikes two, stronger first. */
export function shieldsStruck(
  context: Context,
  shot: ImpulseShot,
  choose = ownersChoice,
): number[] {
  const mode = modeOfShot(context, shot);
  const open = mode?.enveloping ? [] : shieldsOpenTo(context, shot.firer, shot.target);
  if (open.length < 2) return open;

  const { shield } = ImpulseAttackFields.of(shot.attack);
  if (shield !== undefined && open.includes(shield)) return [shield];
  if (!mode?.pulses && !mode?.splash) return [choose(context, shot, open)];
  return strongestFirst(shieldsInForce(context, shot.target), open).slice(
    0,
    mode.splash && open.length === 2 ? 2 : 1,
  );
}

/** Impulse 4: a resolution's shields are settled as it starts, once for each firer and target. */
export function settleShields(context: Context, planned: readonly PlannedShot[]): PlannedShot[] {
  const chosen = new Map<string, number>();
  const once: typeof ownersChoice = (_, shot, open) => {
    const pair = `${shot.firer.id.length} ${shot.firer.id} ${shot.target.id}`;
    const choice = chosen.get(pair) ?? ownersChoice(context, shot, open);
    chosen.set(pair, choice);
    return choice;
  };
  return planned.map(({ attack, weapon, event, pulse }) => {
    const shields = shieldsStruck(context, impulseShot(context, attack, weapon), once);
    return pulse ? { attack, weapon, event, pulse, shields } : { attack, weapon, event, shields };
  });
}
