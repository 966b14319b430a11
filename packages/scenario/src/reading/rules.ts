import { fieldSetsAt, trySetup } from '#internal/engine';
import { attempt } from '#internal/event-log';
import { describeSchema, folded, Rulebook, withOptions } from 'enfilade/engine';
import type { AnyRule, Problem } from 'enfilade/engine';
import * as z from 'zod/mini';
import { quoted } from './mistakes.ts';
import { ReadState } from './read-state.ts';
import { RulesAtHand } from './rules-at-hand.ts';
import { bareEntry, entriesOf, isNothing, type Entry, type Node } from './text/nodes.ts';
import { parse } from './text/parse.ts';
import type { Spot } from './text/source.ts';
import { partAt, reject, type Placed } from './values/placed.ts';
import { yamlTypoIn } from './values/unknown-fields.ts';
import { ValueReader } from './values/value-reader.ts';
import { namesOf } from './values/wanted.ts';

const NO_OPTIONS = z.strictObject({});

/** A module in a user's list, and the options typed for it. */
interface Chosen {
  readonly rule: AnyRule;
  readonly spot: Spot;
  readonly options?: Placed;
}

type Reporter = (problems: readonly Problem[]) => void;

/** The modules of a scenario, as it lists them and as they are loaded. */
export interface Loaded {
  readonly rules: readonly AnyRule[];
  readonly rulebook: Rulebook;
  /** Reports problems with their options that show only once a battle starts. */
  readonly report: Reporter;
}

function entriesIn(readState: ReadState, item: Node): Entry[] {
  if (item.kind === 'mapping') return [...entriesOf(readState, item, folded).values()];
  if (item.kind === 'scalar') return isNothing(item) ? [] : [bareEntry(item)];
  readState.complain(item, 'A rule is its id, as in "span", or "id: { option: value }".');
  return [];
}

/** Advice for a name that is no module's. `before` is the module listed before it. */
function wayOut(atHand: RulesAtHand, entry: Entry, before: AnyRule | undefined): string {
  const { text } = entry.key;
  const options = fieldSetsAt(describeSchema(before?.options ?? NO_OPTIONS));
  if (options.some((set) => namesOf(set).find(text))) {
    return `It is an option of ${before?.id}. Indent it further.`;
  }
  const [first = '', second] = text.split(',', 2);
  if (second && atHand.find(first)) return 'Put several rules in brackets, as in [span, debris].';
  const [slip, guess] = [yamlTypoIn(entry), atHand.guess(text)];
  if (slip) return slip;
  if (guess) return `Did you mean "${guess.id}"?`;
  const ids = atHand.rules.map(({ id }) => id).join(', ');
  return `If it is homebrew, load it with --plugin. These are at hand: ${ids}.`;
}

/** The modules that some entries name. A typo is read as the module that was likely meant. */
function choose(readState: ReadState, atHand: RulesAtHand, entries: readonly Entry[]): Chosen[] {
  const values = new ValueReader(readState);
  const chosen: Chosen[] = [];
  let lacking = false;
  for (const entry of entries) {
    const { key: spot, value } = entry;
    const found = atHand.find(spot.text);
    const unknown = (): string =>
      `There is no rule ${quoted(spot.text)}. ${wayOut(atHand, entry, chosen.at(-1)?.rule)}`;
    if (!found) readState.complain(spot, unknown, spot.text);
    const rule = found ?? atHand.guess(spot.text);
    lacking ||= !rule;
    if (!rule) continue;
    const twin = chosen.find((each) => each.rule === rule);
    if (twin) {
      if (found) readState.complain(spot, `${rule.id} is listed twice. Remove one.`);
    } else if (isNothing(value)) chosen.push({ rule, spot });
    else {
      const options = values.read(entry, rule.options ?? NO_OPTIONS, [rule.id]);
      chosen.push({ rule, spot, options });
    }
  }
  // Its fields and orders, and those of what it requires, would all be reported as mistakes.
  if (lacking) readState.stop();
  return chosen;
}

const configured = ({ rule, options }: Chosen): AnyRule =>
  options ? withOptions(rule, options.value) : rule;

/** Reports the engine's problems at their lines in the user's list. */
function reporterFor(readState: ReadState, spot: Spot, chosen: readonly Chosen[]): Reporter {
  return (problems) => {
    for (const { path, message } of problems) {
      const { options, spot: listed = spot } = chosen[Number(path[1])] ?? {};
      const part = options && partAt(options, path.slice(3));
      if (path.length <= 2) readState.complain(listed, message);
      else if (!part?.faulty) reject(readState, part?.spot ?? listed, path, () => message);
    }
  };
}

/** Loads a scenario's rules. Where it can, it gives a rulebook in spite of mistakes. */
export function loadRules(
  readState: ReadState,
  atHand: RulesAtHand,
  spot: Spot,
  items: readonly Node[],
): Loaded {
  const before = readState.complaints;
  const entries = items.flatMap((item) => entriesIn(readState, item));
  const chosen = choose(readState, atHand, entries);

  if (!chosen.length) {
    if (readState.complaints > before) readState.stop();
    const rulesets = atHand.rules.filter(({ fills }) => fills === 'ruleset').map(({ id }) => id);
    const choice = rulesets.map((id) => `"rules: [${id}]"`).join(' or ') || '"rules"';
    readState.refuse(spot, `This names no rules. Add ${choice}.`);
  }

  const bare = chosen.map(({ rule }) => rule);
  const standIns = atHand.standInsFor(bare);
  const rules = [...chosen.map(configured), ...standIns];
  const report = reporterFor(readState, spot, chosen);
  const { made: rulebook, problems } = trySetup(() => new Rulebook(rules));
  if (rulebook) return { rules, rulebook, report };
  report(problems);
  // With their usual options, the modules can still say what else is wrong with the file.
  const usual = [...bare, ...standIns];
  return { rules: usual, rulebook: attempt(() => new Rulebook(usual)) ?? readState.stop(), report };
}

/** What `readRules` needs. */
export interface RulesOptions {
  /** The modules at hand. Of two with one id, the later wins. */
  readonly rules: readonly AnyRule[];
  /** What to call the texts in a mistake. */
  readonly file?: string;
}

/** Modules with their options, from words such as `debris` or `debris: { radius: 1 }`. */
export function readRules(
  texts: readonly string[],
  { rules, file = 'rules' }: RulesOptions,
): AnyRule[] {
  const readState = new ReadState(file);
  const roots = texts.map((source) => parse(readState, { file, source }));
  const entries = roots.flatMap((root) => {
    if (isNothing(root)) readState.complain(root, 'This is empty. Give the id of a rule.');
    const items = root.kind === 'list' ? root.items : [root];
    return items.flatMap((item) => entriesIn(readState, item));
  });
  const chosen = choose(readState, new RulesAtHand(rules), entries);
  const read = chosen.map(configured);
  const [first] = roots;
  const { problems } = trySetup(() => new Rulebook(read, { partial: true }));
  if (first) reporterFor(readState, first, chosen)(problems);
  return readState.finish(read);
}
