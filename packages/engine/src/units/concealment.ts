import type { Asked, Data, LoggedEvent, SecretPart } from 'enfilade/event-log';
import type { Rulebook } from '../load/rulebook.ts';
import type { View } from '../plugin/context.ts';
import { relabelled } from '../questions/words.ts';
import { eventDeclaration, isMarked, orderDeclaration } from './declarations.ts';
import { reworded } from './marks.ts';
import { isIdOf, mentionsIn, type Mention } from './mentions.ts';
import { HiddenUnits } from './queries.ts';

/** Stands as the side for what names the hidden units of several, which none of them may see. */
const REFEREE = '(referee)';
const UNSEEN = 'something unseen';

export type Hidden = ReadonlyMap<string, string>;
export type Secrecy = Pick<LoggedEvent, 'secretTo' | 'secrets'>;

/** The one side that may see what is secret to each of these. */
export function soleSide(sides: readonly (string | undefined)[]): string | undefined {
  const first = sides.find((side) => side !== undefined);
  return sides.every((side) => side === undefined || side === first) ? first : REFEREE;
}

/** Text without its hidden units, and the side that may have it as it was. */
function blanked(text: string, marked: boolean, hidden: Hidden): [string, string | undefined] {
  const sides: (string | undefined)[] = [];
  const blank = (id: string): string | undefined =>
    hidden.has(id) ? (sides.push(hidden.get(id)), UNSEEN) : undefined;
  return [reworded(text, blank, marked ? [] : [...hidden.keys()]), soleSide(sides)];
}

/** Where a payload names hidden units: the parts that it can do without, and the sides of the rest. */
function secretsAmong(mentions: readonly Mention[], hidden: Hidden): [SecretPart[], string[]] {
  const [parts, essential]: [SecretPart[], string[]] = [[], []];
  for (const mention of mentions) {
    const { text, kind, path, part } = mention;
    const owner = isIdOf(hidden, mention) ? hidden.get(text) : undefined;
    if (owner !== undefined && part) parts.push({ side: owner, path: part });
    else if (owner !== undefined) essential.push(owner);
    else if (path && kind !== 'id') {
      const [instead, side] = blanked(text, kind === 'marked', hidden);
      if (side !== undefined) parts.push({ side, path, instead });
    }
  }
  return [parts, essential];
}

/** What is known of an event that its emitter has left open, while some units are hidden. */
interface Circumstances {
  /** Its payload with the marks still on, whose words are its emitter's or the `sponsor`'s. */
  readonly written: Data;
  readonly sponsor: string;
  readonly hidden: Hidden;
  /** The side that a rule keeps it to. */
  readonly keeper: string | undefined;
}

/**
 * Who may see such an event. It stays whole for the referee and the rules, so hiding a unit changes
 * what sides are shown and nothing else.
 */
export function secrecyOf(
  rulebook: Rulebook,
  view: View,
  { type, by }: LoggedEvent,
  { written, sponsor, hidden, keeper }: Circumstances,
): Secrecy {
  const marked = isMarked(rulebook, by) && isMarked(rulebook, sponsor);
  const mentions = mentionsIn(rulebook, view, written, eventDeclaration(rulebook, type), marked);
  const [parts, essential] = secretsAmong(mentions, hidden);
  const secretTo = soleSide([keeper, ...essential]);
  const secrets = parts.filter(({ side }) => side !== secretTo);
  return { ...(secretTo !== undefined && { secretTo }), ...(secrets.length > 0 && { secrets }) };
}

/** The only side that may see an order, if it names a hidden unit. */
export function keeperOf(
  rulebook: Rulebook,
  view: View,
  order: string,
  data: unknown,
): string | undefined {
  const hidden = view.get(HiddenUnits, undefined);
  if (!hidden?.size) return undefined;
  const mentions = mentionsIn(rulebook, view, data, orderDeclaration(rulebook, order));
  const [parts, essential] = secretsAmong(mentions, hidden);
  return soleSide([...essential, ...parts.map(({ side }) => side)]);
}

/** A question, without the units that are hidden from the side that it is put to. */
export function withoutHiddenUnits(rulebook: Rulebook, { get }: View, asks: Asked): Asked {
  const { side, roll, choice } = asks;
  const all = side === undefined ? [] : [...(get(HiddenUnits, undefined) ?? [])];
  const hidden = new Map(all.filter(([, owner]) => owner !== side));
  const marked = isMarked(rulebook, (roll ?? choice)?.by ?? '');
  return relabelled(asks, (label) => blanked(label, marked, hidden)[0]);
}
