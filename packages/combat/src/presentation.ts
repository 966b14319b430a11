import {
  answer,
  combine,
  defineQuery,
  type ChoiceRequest,
  type Data,
  type EventType,
  type Frozen,
  type Hook,
  type Live,
  type LoggedEvent,
  type Option,
  type View,
} from 'enfilade/engine';
import type { MapPoint, Mounted } from './board.ts';
import type { Vessel } from './forms.ts';
import type { VesselLoss } from './topics.ts';

/** What a sheet says beside a weapon. */
export interface WeaponNote {
  /** Such as its mount or its arcs. */
  readonly about?: string | undefined;
  /** Why it cannot fire now, in a word: `fired`, `unarmed`. */
  readonly spent?: string | undefined;
}

/** Answer this to say more of a weapon on its vessel's sheet. */
export const WeaponNotes = defineQuery<Mounted, WeaponNote>(
  'weapon-notes',
  "What a vessel's sheet says beside one of its weapons.",
);

/** One line of a panel: words, or a number that is drawn as a bar if it has a `max`. */
export interface PanelLine {
  readonly label: string;
  readonly value: string | number;
  readonly max?: number | undefined;
}

/** A titled part of a vessel's sheet. */
export interface Panel {
  readonly title: string;
  readonly lines: readonly PanelLine[];
}

/** Answer this to add panels to a vessel's sheet. One with no lines is left out. */
export const SheetPanels = defineQuery<Vessel, readonly Panel[]>(
  'sheet-panels',
  "Titled panels for a vessel's sheet, such as its energy form.",
).combinedBy(combine.list);

/** Adds one panel to the sheet of each vessel for which it has any lines. Give `false` for a line that does not apply. */
export function sheetPanel(
  title: string,
  linesOf: (vessel: Vessel, view: View) => readonly (PanelLine | false | undefined)[],
): Hook {
  return answer(SheetPanels, (vessel, view) => {
    const lines = linesOf(vessel, view).filter((line) => !!line);
    return lines.length ? [{ title, lines }] : undefined;
  });
}

/** The part of a sheet that an option of a choice stands for, named as its loss would be. */
export interface SheetOption extends Pick<VesselLoss, 'kind' | 'name'> {
  readonly option: Option;
}

/** Answer this for a choice of your own, if it is among the parts of this vessel. */
export const SheetOptions = defineQuery<
  { readonly choice: ChoiceRequest; readonly vessel: Vessel },
  readonly SheetOption[]
>('sheet-options', "Where on a vessel's sheet a choice's options are.").combinedBy(combine.list);

/** A part of a sheet that a pick would take, and how soon: from the `from`th `unit` to the `to`th. */
export interface PickedLoss extends Omit<VesselLoss, 'ship'> {
  /** What is counted, such as `point` or `hit`. */
  readonly unit: string;
  readonly from: number;
  readonly to: number;
}

/** One value of a field that is picked on a sheet. */
export interface SheetPick {
  readonly value: unknown;
  readonly label: string;
  /** What it would take, in order. */
  readonly losses: readonly PickedLoss[];
  /** In words. The page adds what it does to the order's shots. */
  readonly cost?: string | undefined;
}

/** A field of an order whose value is picked on the sheet of `ship`. */
export interface PickedField {
  readonly field: string;
  readonly ship: string;
  readonly about?: string | undefined;
  readonly picks: readonly SheetPick[];
  /** Why nothing can be picked now. */
  readonly barred?: string | undefined;
}

/** Given a side's battle and an order as drafted so far. An attack comes as `fire`, with its weapons by name. */
export type SheetPicker = (
  battle: Live,
  draft: { readonly order: string; readonly data: Data },
) => PickedField | undefined;

/** Answer this to have a field of an order picked on a ship's sheet. */
export const SheetPickers = defineQuery<void, SheetPicker>(
  'sheet-pickers',
  "What lists the values of a field that is picked on a ship's sheet.",
);

/** A chance to show before an order is given: that an event of one type comes of it. */
export interface OrderChance {
  readonly label: string;
  /** The id of the event's type. */
  readonly event: string;
}

/** Answer this to add a figure to the odds of an attack. */
export const OrderChances = defineQuery<
  { readonly order: string; readonly data: Data },
  readonly OrderChance[]
>('order-chances', 'The chances to show before an attack is ordered.').combinedBy(combine.list);

/** A ruleset answers this with an order's id, so that the page can track a table's damage. */
export const DamageOrder = defineQuery<void, string>(
  'damage-order',
  "The referee's order that deals damage.",
).combinedBy(combine.last);

/** One step of a table's row, or of any procedure that went step by step. */
export interface DiagramStep {
  /** Its letter or number. */
  readonly mark: string;
  readonly name: string;
  readonly fate: 'took' | 'passed' | 'unreached';
  /** What came of it, in words. */
  readonly result?: string | undefined;
}

/** What the page draws for one event. */
export type Illustration =
  /** In the explanation. */
  | {
      readonly kind: 'steps';
      readonly title: string;
      readonly hint?: string | undefined;
      readonly steps: readonly DiagramStep[];
    }
  /** A line of fire, for an event that is no `ShotFired`. */
  | { readonly kind: 'shot'; readonly ship: string; readonly target: string; readonly hit: boolean }
  /** A point of a vessel's track, for a command that moves it more than once. */
  | { readonly kind: 'passed'; readonly ship: string; readonly at: MapPoint }
  /** Rings that close on a vessel. */
  | { readonly kind: 'converge'; readonly ship: string }
  /** A flash on the arc of a row of its sheet. */
  | { readonly kind: 'struck'; readonly ship: string; readonly row: string };

/** Answer this with `illustrate`. It is asked of the state after the event's command. */
export const Illustrations = defineQuery<LoggedEvent<unknown>, readonly Illustration[]>(
  'illustrations',
  'What to draw for an event, on the map or in its explanation.',
).combinedBy(combine.list);

/** Says what to draw for one type of event. Shots and losses need nothing: their topics serve. */
export function illustrate<Payload>(
  type: EventType<Payload>,
  draw: (data: Frozen<Payload>, view: View) => readonly Illustration[],
): Hook {
  return answer(Illustrations, (event, view) =>
    type.is(event) ? draw(event.data, view) : undefined,
  );
}
