import type { Asked, Data, LoggedEvent, SecretPart } from 'enfilade/event-log';
import type * as z from 'zod/mini';
import type { Rulebook } from '../load/rulebook.ts';
import { SecretOf } from '../plugin/built-in.ts';
import type { View } from '../plugin/context.ts';
import { relabelled } from '../questions/label.ts';
import { reworded, wordingsIn } from './mentions.ts';
import { HiddenUnits } from './queries.ts';

/** Stands as the side for what names the hidden units of several, which none of them may see. */
const REFEREE = '(referee)';
const UNSEEN = 'something unseen';

type Hidden = ReadonlyMap<string, string>;
export type Secrecy = Pick<LoggedEvent, 'secretTo' | 'secrets'>;

/** Whether any loaded module can hide a unit, or an event that another emits. */
export const canHide = (rulebook: Rulebook): boolean =>
  [HiddenUnits, SecretOf].some(({ id }) => rulebook.hooksOn(id).answer.length > 0);

/** The one side that may see what is secret to each of these. */
export function soleSide(sides: readonly (string | undefined)[]): string | undefined {
  const first = sides.find((side) => side !== undefined);
  return sides.every((side) => side === undefined || side === first) ? first : REFEREE;
}

/** Prose without its hidden units, and the side that may have it as it was. */
function blanked(text: string, hidden: Hidden): { side: string | undefined; instead: string } {
  const sides: (string | undefined)[] = [];
  const instead = reworded(text, hidden.keys(), (id) => (sides.push(hidden.get(id)), UNSEEN));
  return { side: soleSide(sides), instead };
}

/** Where a payload names hidden units: the parts that it can do without, and the sides of the rest. */
function mentions(
  view: View,
  hidden: Hidden | undefined,
  data: Data,
  schema: z.core.$ZodType | undefined,
): { parts: SecretPart[]; essential: string[] } {
  const [parts, essential]: [SecretPart[], string[]] = [[], []];
  if (!hidden?.size) return { parts, essential };
  for (const { text, path, part } of wordingsIn(view, data, schema)) {
    const owner = hidden.get(text);
    if (owner !== undefined && part) parts.push({ side: owner, path: part });
    else if (owner !== undefined) essential.push(owner);
    else if (path) {
      const { side, instead } = blanked(text, hidden);
      if (side !== undefined) parts.push({ side, path, instead });
    }
  }
  return { parts, essential };
}

/**
 * Who may see an event that its emitter has left open. It stays whole for the referee and the
 * rules, so hiding a unit changes what sides are shown and nothing else.
 */
export function secrecyOf(
  view: View,
  type: string,
  data: Data,
  schema?: z.core.$ZodType,
): Secrecy | undefined {
  const hidden = view.get(HiddenUnits, { type, data });
  const keeper = view.get(SecretOf, { type, data });
  if (!hidden?.size && keeper === undefined) return undefined;
  const { parts, essential } = mentions(view, hidden, data, schema);
  const secretTo = soleSide([keeper, ...essential]);
  const secrets = parts.filter(({ side }) => side !== secretTo);
  return { ...(secretTo !== undefined && { secretTo }), ...(secrets.length > 0 && { secrets }) };
}

/** The only side that may see an order, if it names a hidden unit. */
export function keeperOf(view: View, data: Data, schema?: z.core.$ZodType): string | undefined {
  const hidden = view.get(HiddenUnits, undefined);
  if (!hidden?.size) return undefined;
  const { parts, essential } = mentions(view, hidden, data, schema);
  return soleSide([...essential, ...parts.map(({ side }) => side)]);
}

/** A question, without the units that are hidden from the side that it is put to. */
export function discreet({ get }: View, asks: Asked): Asked {
  const { side } = asks;
  if (side === undefined) return asks;
  const hidden = new Map([...(get(HiddenUnits, undefined) ?? [])].filter(([, of]) => of !== side));
  return relabelled(asks, (label) => blanked(label, hidden).instead);
}
