import {
  EVENT_ID,
  getScalarValue,
  parseEvents,
  SCALAR_STYLE,
  YAMLException,
  type AliasEvent,
  type Event,
  type MappingEvent,
  type ScalarEvent,
  type SequenceEvent,
} from 'js-yaml';
import { attempt } from '#internal/event-log';
import { READING_LIMITS } from '../limits.ts';
import type { ReadState } from '../read-state.ts';
import {
  isBlank,
  isNothing,
  itemsOf,
  listAt,
  mappingAt,
  scalarAt,
  weightOf,
  type Entry,
  type Mapping,
  type Node,
} from './nodes.ts';
import { Source, type Spot } from './source.ts';
import { NOT_UTF8, TOO_DEEP, wordSyntax } from './syntax.ts';

/** A file as it comes from a disk, an upload or a text box. */
export interface FileContent {
  readonly file: string;
  readonly source: string | Uint8Array;
}

/** A node, and its size and depth with every alias spelt out. */
interface Built {
  readonly node: Node;
  readonly size: number;
  readonly depth: number;
}

/** Makes nodes of a parser's events. An alias shares its anchor's parts, so it costs nothing. */
class NodeBuilder {
  readonly #anchors = new Map<string, Built>();
  readonly #events: Iterator<Event, undefined>;
  readonly #json: boolean;
  /** The parser gives no position for an empty value, so it takes the last one seen. */
  #at = 0;

  constructor(
    readonly readState: ReadState,
    readonly source: Source,
    events: readonly Event[],
  ) {
    this.#events = events.values();
    this.#json = /^\s*(\[\s*)?\{\s*"/.test(source.text);
  }

  document(): Node {
    const roots: Node[] = [];
    while (this.#events.next().value) {
      roots.push(...this.#children().flatMap(({ node }) => (isBlank(node) ? [] : node)));
    }
    const [root = scalarAt({ source: this.source }, '', true), second] = roots;
    if (second) {
      this.readState.complain(second, 'A second document begins here. Remove the "---" above it.');
    }
    return root;
  }

  #children(): Built[] {
    const children: Built[] = [];
    for (let event = this.#events.next().value; event; event = this.#events.next().value) {
      if (event.type === EVENT_ID.POP || event.type === EVENT_ID.DOCUMENT) break;
      children.push(event.type === EVENT_ID.ALIAS ? this.#alias(event) : this.#node(event));
    }
    return children;
  }

  #spot(at: number): Spot {
    if (at >= 0) this.#at = at;
    return { source: this.source, at: this.#at };
  }

  #alias({ anchorStart, anchorEnd }: AliasEvent): Built {
    const spot = this.#spot(anchorStart - 1);
    this.readState.spend('aliases', 1, spot);
    const anchor = this.#anchors.get(this.source.text.slice(anchorStart, anchorEnd));
    if (anchor) return { ...anchor, node: { ...anchor.node, at: spot.at } };
    this.readState.complain(
      spot,
      'This alias has no anchor. Mark a value above it with "&" and the same name, or put quotes round text that begins with "*".',
    );
    return { node: mappingAt(spot, []), size: 1, depth: 0 };
  }

  #node(event: ScalarEvent | SequenceEvent | MappingEvent): Built {
    const { text } = this.source;
    const tag = event.tagStart < 0 ? '' : text.slice(event.tagStart, event.tagEnd);
    if (!/^(!!(str|int|float|bool|null|seq|map|merge))?$/.test(tag)) {
      this.readState.complain(
        this.#spot(event.tagStart),
        'In YAML "!" begins a tag, and these files have none. Remove it, or put the text in quotes.',
      );
    }
    const built = event.type === EVENT_ID.SCALAR ? this.#scalar(event, tag) : this.#holder(event);
    if (event.anchorStart >= 0) {
      this.#anchors.set(text.slice(event.anchorStart, event.anchorEnd), built);
    }
    return built;
  }

  #scalar(event: ScalarEvent, tag: string): Built {
    const { style, valueStart } = event;
    const inQuotes = style === SCALAR_STYLE.SINGLE_QUOTED || style === SCALAR_STYLE.DOUBLE_QUOTED;
    const plain = style === SCALAR_STYLE.PLAIN && tag !== '!!str';
    const text = getScalarValue(this.source.text, event);
    // JSON has all its text in quotes, so there a bare null is never a name.
    const blank = this.#json && plain && text === 'null';
    const node = scalarAt(this.#spot(valueStart - Number(inQuotes)), blank ? '' : text, plain);
    return { node, size: weightOf(text), depth: 0 };
  }

  #holder({ type, start }: SequenceEvent | MappingEvent): Built {
    const spot = this.#spot(start);
    const children = this.#children();
    const nodes = children.map(({ node }) => node);
    const keys = type === EVENT_ID.MAPPING ? children.length / 2 : 0;
    const size = children.reduce((sum, child) => sum + child.size, 1 - keys);
    const depth = 1 + children.reduce((most, child) => Math.max(most, child.depth), 0);
    if (depth > READING_LIMITS.nesting) this.readState.refuse(spot, TOO_DEEP);
    if (size > READING_LIMITS.values) this.readState.spend('values', size, spot);
    const node = type === EVENT_ID.MAPPING ? this.#mapping(spot, nodes) : listAt(spot, nodes);
    return { node, size, depth };
  }

  #mapping(spot: Spot, keysAndValues: readonly Node[]): Mapping {
    const entries: Entry[] = [];
    const bases: Mapping[] = [];
    keysAndValues.forEach((key, at) => {
      const value = at % 2 ? undefined : keysAndValues[at + 1];
      if (!value) return;
      if (key.kind !== 'scalar') {
        this.readState.complain(key, "A field's name must be text. Remove the brackets round it.");
      } else if (key.plain && key.text === '<<') {
        for (const base of isNothing(value) ? [value] : itemsOf(value)) {
          if (base.kind === 'mapping') bases.push(base);
          else this.readState.complain(base, '"<<" merges sets of fields. Write "<<: *name".');
        }
      } else entries.push({ key, value });
    });
    return mappingAt(spot, entries, bases);
  }
}

function decode(source: string | Uint8Array): string | undefined {
  if (typeof source === 'string') return source;
  return attempt(() => new TextDecoder('utf-8', { fatal: true }).decode(source));
}

/** In the indentation, or after a dash or a field's colon, the parser takes these for text. */
const ODD_SPACE = /^[ -]*(?:\w[\w-]*: *)?[\u00a0\u2000-\u200a\u202f\u3000][^\S\r\n]*\S/m;

function eventsOf(readState: ReadState, source: Source): Event[] {
  const { text } = source;
  const rest = text.replace(/[,:?[{-]+|\.{3}/g, '');
  readState.spend('marks', text.length - rest.length, { source });
  const pasted = ODD_SPACE.exec(text);
  if (pasted) {
    readState.refuse(
      { source, at: pasted.index },
      'This line has no-break or wide spaces, as text pasted from a page can. Use ordinary spaces.',
    );
  }
  try {
    return parseEvents(text, { maxDepth: READING_LIMITS.nesting + 2 });
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    return readState.refuse({ source, at: error.mark?.position }, wordSyntax(error, text));
  }
}

/** A YAML or JSON file as nodes. A mistake of syntax ends the reading, and never quotes the file. */
export function parse(readState: ReadState, { file, source }: FileContent): Node {
  const whole = { source: new Source(file) };
  const before = readState.complaints;
  readState.spend('bytes', source.length, whole);
  const text = new Source(file, decode(source) ?? readState.refuse(whole, NOT_UTF8));
  const root = new NodeBuilder(readState, text, eventsOf(readState, text)).document();
  return readState.complaints > before ? readState.stop() : root;
}
