import {
  listed,
  previewAttack,
  type PickedLoss,
  type PickedField,
  type SheetPick,
  type ShotPreview,
} from 'enfilade/combat';
import type { Live } from 'enfilade/engine';
import type { SheetPart } from '../sheets/controls.ts';
import { crossesOff } from '../story/losses.ts';
import type { Order } from './seat.ts';

/** The values of a field as its module lists them now, or why there are none. */
export function picksOf(
  view: Live,
  { picks }: PickedField,
): { picks: readonly SheetPick[]; barred?: string } {
  if (!('step' in picks)) return { picks };
  const tried = view.preview(picks);
  return tried.status === 'allowed' ? { picks: tried.result } : { picks: [], barred: tried.message };
}

/** A pick, and the first of its losses that takes some part of the sheet. */
export interface Way {
  readonly pick: SheetPick;
  readonly loss?: PickedLoss | undefined;
}

/** The picks that reach a part of the sheet, soonest first. */
export function waysTo(picks: readonly SheetPick[], part: SheetPart): Way[] {
  return picks
    .map((pick) => ({ pick, loss: pick.losses.find((loss) => crossesOff(loss, part)) }))
    .filter(({ loss }) => loss)
    .sort((one, other) => (one.loss?.from ?? 0) - (other.loss?.from ?? 0));
}

/** `point 3`, `hits 1–2` */
export const whenTaken = ({ unit, from, to }: PickedLoss): string =>
  to > from ? `${unit}s ${from}–${to}` : `${unit} ${from}`;

function shotsOf(view: Live, { order, data }: Order): readonly ShotPreview[] {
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
