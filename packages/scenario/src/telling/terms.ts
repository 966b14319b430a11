import { listed, typed } from 'enfilade/combat';
import { byId, SPECTATOR, type Replay } from 'enfilade/engine';
import type { Amendment, DiceRecord, RuleRecord, Terms } from 'enfilade/event-log';
import { heading, type ToldLine } from './lines.ts';

function diceInWords({ scheme, seed, table }: DiceRecord): string {
  if (table === 'all') return 'thrown at the table';
  const seeded = seed === undefined ? 'seed withheld' : `seed ${seed}`;
  const source = scheme === 'unpredictable' ? scheme : seeded;
  return table ? `${source}, with ${listed(table)} thrown at the table` : source;
}

const askInWords = (ask: readonly string[] = []): string =>
  `Choices put to the players: ${ask.join(', ') || 'none'}.`;

/** A battle's title, and its rules and dice as they stood after that many entries. */
export function tellOpening(replay: Replay, position = 0): ToldLine[] {
  const { title, view } = replay.log.header;
  const { rules, dice, ask } = termsBefore(replay, position + 1);
  const ids = rules.map(({ id }) => id).filter((id) => id !== 'combat');
  const viewer = view === SPECTATOR ? 'a spectator' : `side ${view}`;
  const notes = [
    `Rules: ${ids.join(', ')}. Dice: ${diceInWords(dice)}.`,
    ...(ask ? [askInWords(ask)] : []),
    ...(view === undefined ? [] : [`This is the battle as ${viewer} may see it.`]),
  ];
  return [
    ...(title === undefined ? [] : [heading(title)]),
    ...notes.map((text): ToldLine => ({ text, tone: 'note', depth: 0 })),
  ];
}

function ruleChanges({ id, version, options }: RuleRecord, old?: RuleRecord): string[] {
  if (!old) {
    const given = Object.entries(options).filter(([, value]) => JSON.stringify(value) !== '{}');
    const chosen = given.length ? `, with ${typed(Object.fromEntries(given))}` : '';
    return [`${id} is in force${chosen}.`];
  }
  const changed = Object.entries(options)
    .filter(([name, value]) => typed(value) !== typed(old.options[name]))
    .map(([name, value]) => `${name} ${typed(value)}`)
    .concat(Object.keys(old.options).flatMap((name) => (name in options ? [] : `no ${name}`)));
  return [
    ...(version === old.version ? [] : [`${id} goes from version ${old.version} to ${version}.`]),
    ...(changed.length ? [`${id} has ${listed(changed)}.`] : []),
  ];
}

/** What differs in the rules and the dice, a sentence for each change. */
export function termsChanged(before: Terms, after: Terms): string[] {
  const earlier = new Map(before.rules.map((rule) => [rule.id, rule]));
  const dice = diceInWords(after.dice);
  return [
    ...after.rules.flatMap((rule) => ruleChanges(rule, earlier.get(rule.id))),
    ...(dice === diceInWords(before.dice) ? [] : [`Dice: ${dice}.`]),
    ...(askInWords(after.ask) === askInWords(before.ask) ? [] : [askInWords(after.ask)]),
  ];
}

/** Above 0 if the second version is the later, and below if it is the earlier. */
function rise(from: string, to: string): number {
  const padded = (version: string): string => version.replace(/\d+/g, (n) => n.padStart(16, '0'));
  if (from === to) return 0;
  return padded(to) > padded(from) ? 1 : -1;
}

/** Whether an amendment only raises the log's format or its modules' versions, and changes no choice. */
export function isUpdate(replay: Replay, after: Amendment): boolean {
  const before = termsBefore(replay, after.n);
  const { records: migrated } = replay.rulebookAt(after.n - 1);
  const earlier = new Map(before.rules.map(({ id, version }) => [id, version]));
  const steps = after.rules.map(({ id, version }) => rise(earlier.get(id) ?? '', version));
  // What a migration or a new default does to a module's options is nobody's choice.
  const rules = before.rules.map((rule) => {
    const { version } = byId(after.rules, rule.id) ?? rule;
    const today = byId(migrated, rule.id);
    return today?.version === version ? today : { ...rule, version };
  });
  const same =
    rules.length === after.rules.length &&
    before.dice.scheme === after.dice.scheme &&
    before.dice.seed === after.dice.seed &&
    !termsChanged({ ...before, rules }, after).length;
  const raised = steps.some((step) => step > 0) || after.enfilade !== undefined;
  return same && raised && steps.every((step) => step >= 0);
}

/** The rules and dice that were in force just before an entry. */
export function termsBefore({ log }: Replay, n: number): Terms {
  for (let at = n - 1; at > 0; at--) {
    const entry = log.isCommand(at) ? undefined : log.entry(at);
    if (entry?.kind === 'amendment') return entry;
  }
  return log.header;
}
