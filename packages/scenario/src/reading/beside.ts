import { hyphenated } from 'enfilade/combat';
import { Speller, type Rulebook, type Sender } from 'enfilade/engine';
import { quoted } from './mistakes.ts';
import { BESIDE_ORDER } from './own-fields.ts';
import { entriesOf, isNothing, mappingAt, scalarAt, type Entry } from './text/nodes.ts';
import { reject, type Placed } from './values/placed.ts';
import { yamlTypoIn } from './values/unknown-fields.ts';
import type { ValueReader } from './values/value-reader.ts';

export type Beside = keyof typeof BESIDE_ORDER;

/** The purposes that the loaded modules roll for, or put choices for. */
export const purposesOf = (rulebook: Rulebook, kind: 'rolls' | 'choices'): Speller =>
  new Speller(rulebook.purposes(kind));

/** What to say of a choice that no module puts. */
export const otherChoices = (known: Speller, typed: string): string =>
  known.words.length ? known.suggest(typed) : 'Remove it.';

/** Reads what stands beside an order: its sender, its rolls and its choices. */
export class BesideReader {
  readonly #purposes: Record<'rolls' | 'choices', Speller>;

  constructor(
    private readonly values: ValueReader,
    rulebook: Rulebook,
    /** The side or player whose file this is, who may not send orders as another. */
    private readonly sender: Sender,
  ) {
    const [rolls, choices] = [purposesOf(rulebook, 'rolls'), purposesOf(rulebook, 'choices')];
    this.#purposes = { rolls, choices };
  }

  read(name: Beside, entry: Entry): Placed {
    return name === 'side' || name === 'player'
      ? this.#sender(name, entry)
      : this.#byPurpose(name, entry);
  }

  #sender(name: keyof Sender, entry: Entry): Placed {
    const { readState, roster } = this.values;
    const placed = this.values.read(entry, BESIDE_ORDER[name], [name]);
    const { value: typed, spot } = placed;
    if (typeof typed !== 'string') return placed;
    const found = roster?.[name](typed) ?? [typed];
    if (typeof found === 'function') return reject(readState, spot, [name], found);
    const sender = this.sender[name];
    if (sender === undefined || found[0] === sender) return { value: found[0], spot };
    const message = `These orders are sent as ${name} ${quoted(sender)}, ${name === 'side' ? 'which' : 'who'} cannot speak for ${quoted(typed)}. Put this one in that ${name}'s own file.`;
    return reject(readState, spot, [name], message);
  }

  #byPurpose(name: 'rolls' | 'choices', entry: Entry): Placed {
    const { value } = entry;
    const { readState } = this.values;
    const purposes = this.#purposes[name];
    if (value.kind !== 'mapping' && !isNothing(value)) {
      const [what, list] = name === 'rolls' ? ['totals', '[7, 9]'] : ['answers', '[first, second]'];
      const example = `{ ${purposes.words[0] ?? 'purpose'}: ${list} }`;
      readState.complain(entry.key, `${name}: Give the ${what} by purpose, as in ${example}.`);
    }
    const typed = value.kind === 'mapping' ? value : mappingAt(value, []);
    const lists = entriesOf(readState, typed, (key) => purposes.find(key) ?? hyphenated(key));
    const entries = [...lists].flatMap(([purpose, each]) => {
      const way = yamlTypoIn(each) ?? this.#wayOut(name, purpose);
      if (!way) return { ...each, key: scalarAt(each.key, purpose) };
      const none = `${quoted(each.key.text)} ${name === 'rolls' ? 'roll' : 'choice'}`;
      readState.complain(each.key, `These rules make no ${none}. ${way}`);
      return [];
    });
    const known = { ...entry, value: mappingAt(value, entries) };
    return this.values.read(known, BESIDE_ORDER[name], [name]);
  }

  /** A module must list its choices. It need not list its rolls, so there only a near miss is wrong. */
  #wayOut(name: 'rolls' | 'choices', purpose: string): string | undefined {
    const purposes = this.#purposes[name];
    if (purposes.find(purpose)) return undefined;
    if (name === 'choices') return otherChoices(purposes, purpose);
    const meant = purposes.guess(purpose);
    return meant && `Did you mean "${meant}"?`;
  }
}
