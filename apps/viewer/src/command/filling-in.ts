import { IsPlaceField } from 'enfilade/combat';
import type { Data } from 'enfilade/engine';
import { isAlike, itemsOf, withField } from '../forms/values.ts';
import { planAttack, targetFor, withAttack, type AttackPlan, type Salvo } from './attack.ts';
import { isSameForm } from './drafts.ts';
import { startOf } from './offers.ts';
import { formKey, type Selection } from './selection.ts';

/** What the open form holds, and the ways to change it. */
export interface FillingIn {
  readonly data: Data;
  /** Whether it still holds only what it started with. */
  readonly isUntouched: boolean;
  /** For an attack, while there is a ship to fire at. */
  readonly plan: AttackPlan | undefined;
  readonly salvo: Salvo | undefined;
  /** The field that a place on the map fills in. */
  readonly placeField: string | undefined;
  change(data: Data): void;
  aimAt(target: string): void;
}

export function fillingIn({ seat, kind, vessel, panel, update }: Selection): FillingIn {
  const { view, drafts } = seat;
  const key = formKey(kind, vessel);
  const draft = drafts.view.forms.find((each) => isSameForm(each, key));
  const salvo = kind.isAttack ? drafts.view.salvo : undefined;
  const inSalvo = salvo?.attacks.find((each) => each.ship === vessel?.id);
  const blank = kind.isAttack ? {} : startOf(view, kind, vessel?.id);
  const data = inSalvo ?? draft?.data ?? blank;
  const target =
    vessel && kind.isAttack
      ? (salvo?.target ?? targetFor(view.state, vessel, panel.target ?? draft?.target))
      : undefined;
  const plan =
    vessel && target !== undefined
      ? planAttack(view, kind, { vessel, target, draft: data, salvo })
      : undefined;
  const placeField = Object.keys(kind.fields).find((field) =>
    view.state.get(IsPlaceField, { order: kind.id, field }),
  );

  function save(next: Data, at = target): void {
    if (isAlike(next, blank)) drafts.drop(key);
    else drafts.put({ ...key, data: next, target: at });
  }

  function change(next: Data): void {
    const weapons = itemsOf(next.weapons).map(String);
    if (salvo && plan)
      drafts.gather(withAttack(salvo, { ...next, ship: plan.attack.ship, weapons }));
    // An attack that is in the salvo has no draft of its own.
    save(salvo && weapons.length ? blank : next);
    update();
  }

  function aimAt(id: string): void {
    if (salvo) drafts.gather({ ...salvo, target: id });
    if (!inSalvo) save(withField(data, 'weapons', undefined), id);
    update({ target: id });
  }

  return { data, isUntouched: data === blank, plan, salvo, placeField, change, aimAt };
}
