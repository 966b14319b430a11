import { attempt } from '#internal/event-log';
import {
  listed,
  previewAttack,
  type PickedLoss,
  type PickedField,
  type SheetPick,
  type ShotPreview,
} from 'enfilade/combat';
import { problemsIn, type Data, type Live } from 'enfilade/engine';
import { pickersIn } from 'enfilade/scenario';
import { withField } from '../forms/values.ts';
import type { SheetPart } from '../sheets/controls.ts';
import { crossesOff } from '../story/losses.ts';
import type { OrderKind } from './kinds.ts';
import type { Order } from './seat.ts';

/** The fields of an order that are picked on a sheet. Modules are not shown a mistyped field. */
export function pickedFieldsOf(view: Live, kind: OrderKind, draft: Data): PickedField[] {
  const data = problemsIn(kind.parser, draft).reduce(
    (rest, { path: [name] }) => withField(rest, `${name}`, undefined),
    draft,
  );
  // A form half filled in can hold what no module expects.
  return pickersIn(view.state).flatMap(
    (picker) => attempt(() => picker(view, { order: kind.id, data })) ?? [],
  );
}

/** A pick, and the first of its losses that takes some part of the sheet. */
export interface Route {
  readonly pick: SheetPick;
  readonly loss?: PickedLoss | undefined;
}

/** The picks that reach a part of the sheet, soonest first. */
export function routesTo(picks: readonly SheetPick[], part: SheetPart): Route[] {
  return picks
    .map((pick) => ({ pick, loss: pick.losses.find((loss) => crossesOff(loss, part)) }))
    .filter(({ loss }) => loss)
    .sort((one, other) => (one.loss?.from ?? 0) - (other.loss?.from ?? 0));
}

/** `point 3`, `hits 1–2` */
export const whenTaken = ({ unit, from, to }: PickedLoss): string =>
  to > from ? `${unit}s ${from}–${to}` : `${unit} ${from}`;

/** The shots that an order would make. None, if it is refused. */
export function shotsOf(view: Live, { order, data }: Order): readonly ShotPreview[] {
  const preview = previewAttack(view, order, data);
  return preview.status === 'allowed' ? preview.result : [];
}

/** How one order's shots differ from another's: `fore and aft: hit number 4 → 3`. */
export function changesToShots(view: Live, before: Order, after: Order): string[] {
  const [was, now] = [shotsOf(view, before), shotsOf(view, after)];
  if (!was.length || !now.length) return [];
  const changed = new Map<string, string[]>();
  now.forEach(({ weapon, reckonings }, at) => {
    const changes = reckonings.flatMap(({ point, total }) => {
      const old = was[at]?.reckonings.find((each) => each.point === point)?.total ?? total;
      const name = point.replaceAll('-', ' ').replace(/\btn\b/, 'TN');
      return old === total ? [] : `${name} ${old} → ${total}`;
    });
    const words = changes.join(', ');
    if (words) changed.set(words, [...(changed.get(words) ?? []), weapon]);
  });
  if (!changed.size) return ['these shots are no worse'];
  return [...changed].map(([words, weapons]) => `${listed(weapons)}: ${words}`);
}
