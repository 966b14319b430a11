import {
  byId,
  defineStep,
  type Context,
  type Failure,
  type Foreseen,
  type Live,
  type OrderInput,
  type OrderName,
  type Reckoning,
  type Script,
} from 'enfilade/engine';
import { AttackDeclared, type DeclaredAttack } from './events.ts';
import { Vessels } from './fleet.ts';
import { ShotForecast, shotOf } from './shots.ts';

/** What would decide one weapon's shot, before any roll. */
export interface ShotPreview {
  readonly ship: string;
  readonly weapon: string;
  readonly target: string;
  readonly reckonings: readonly Reckoning[];
}

export const Forecast = defineStep<readonly DeclaredAttack[], ShotPreview[]>(
  'forecast',
  'Declares attacks and reckons their shots, for a preview that is then thrown away.',
);

export function* forecast(
  attacks: readonly DeclaredAttack[],
  context: Context,
): Script<ShotPreview[]> {
  // Declaring can itself bring modifiers, as aiming brings ECM.
  for (const attack of attacks) yield AttackDeclared(attack);
  return attacks.flatMap((attack) =>
    attack.weapons.map((weapon) => ({
      ship: attack.ship,
      weapon,
      target: attack.target,
      reckonings: context.get(ShotForecast, shotOf(context, attack, weapon)),
    })),
  );
}

/** The modifiers that each shot of an order would take, with no roll and no trace in the log. */
export function previewAttack<Rules, Name extends OrderName<Rules>>(
  battle: Live<Rules>,
  order: Name,
  data: OrderInput<Rules, Name>,
): Foreseen<readonly ShotPreview[]> {
  const tried = battle.rehearseRaw(order, data);
  if (tried.status !== 'allowed') return tried;
  return battle.preview(Forecast(tried.result.filter(AttackDeclared.is).map(({ data }) => data)));
}

/** A weapon, and why it may not fire if it may not. */
export interface WeaponOption {
  readonly weapon: string;
  readonly failure?: Failure;
}

/** Each weapon of a ship, and whether it could fire at a target now, taken by itself. */
export function weaponOptions<Rules>(
  battle: Live<Rules>,
  attack: { readonly ship: string; readonly target: string } & Readonly<Record<string, unknown>>,
): Foreseen<readonly WeaponOption[]> {
  const whole = battle.rehearseRaw('fire', { ...attack, weapons: 'all' });
  if (whole.status === 'invalid') return whole;
  const weapons = byId(battle.state.read(Vessels), attack.ship)?.weapons ?? [];
  const result = weapons.map(({ id: weapon }) => {
    const tried = battle.rehearseRaw('fire', { ...attack, weapons: [weapon] });
    return tried.status === 'allowed' ? { weapon } : { weapon, failure: tried };
  });
  return { status: 'allowed', result };
}
