import { listed } from 'enfilade/combat';
import {
  explain,
  say,
  signed,
  type Link,
  type LoggedEvent,
  type LoggedRoll,
  type Reckoning,
  type Replay,
} from 'enfilade/engine';
import { heading, type ToldLine } from './lines.ts';
import { tellHeadline } from './narration.ts';
import { choiceInWords } from './questions.ts';

const ORIGINS = { seed: 'from the seed', table: 'thrown at the table', chance: 'left to chance' };

function rollInWords({ dice, purpose, total, from }: LoggedRoll): string {
  return `${purpose} roll: ${total} on ${dice}, ${ORIGINS[from ?? 'seed']}`;
}

function tellModifiers({ basis, base, modifiers }: Reckoning, depth: number): ToldLine[] {
  return [
    { text: `${String(base).replace('-', '−')} ${basis}`, tone: 'plain', depth },
    ...modifiers.flatMap(({ amount, reason, rule, clause, working }): ToldLine[] => {
      const aside = clause === undefined ? rule : `${rule} ${clause}`;
      const line: ToldLine = { text: `${signed(amount)} ${reason}`, aside, tone: 'plain', depth };
      return [line, ...(working ? tellReckoning(working, depth + 1) : [])];
    }),
  ];
}

/** A value with its base, and each modifier with its rule, its clause and its own working. */
export function tellReckoning(reckoning: Reckoning, depth: number): ToldLine[] {
  const { point, basis, modifiers, total } = reckoning;
  const value = `${point}: ${String(total).replace('-', '−')}`;
  if (!modifiers.length) return [{ text: value, aside: basis, tone: 'plain', depth }];
  return [{ text: value, tone: 'plain', depth }, ...tellModifiers(reckoning, depth + 1)];
}

function tellLink({ event, command, lines, rolls, choices, reckonings }: Link): ToldLine[] {
  const { n, type, by, causes } = event;
  const aside = causes.length ? `${by}, from ${listed(causes.map(String))}` : by;
  const words = (lines.length ? lines : [say.plain(type)]).map(({ text, tone }, at): ToldLine => {
    return { text, tone: tone === 'quiet' ? 'plain' : tone, depth: 2, ...(at === 0 && { aside }) };
  });
  const told = [
    ...words,
    ...reckonings.flatMap((each) => tellReckoning(each, 3)),
    ...rolls.map((roll): ToldLine => ({ text: rollInWords(roll), tone: 'plain', depth: 3 })),
    ...choices.map((each): ToldLine => ({ text: choiceInWords(each), tone: 'plain', depth: 3 })),
  ];
  return told.map((line) => ({ ...line, command: command.n, event: n }));
}

/** Why an event happened: its causes from first to last, with each roll and each modifier. */
export function tellWhy(replay: Replay, n: number): ToldLine[] {
  const links = explain(replay, n);
  const { event, command } = replay.event(n);
  const undone: ToldLine[] = replay.inForce().includes(command.n)
    ? []
    : [{ text: `Command ${command.n} was later taken back.`, tone: 'note', depth: 0 }];
  return [
    heading(`Event ${n}: ${replay.tell(event)[0]?.text ?? event.type}`),
    ...undone,
    ...links.flatMap((link, at) => [
      ...(links[at - 1]?.command.n === link.command.n ? [] : [tellHeadline(replay, link.command)]),
      ...tellLink(link),
    ]),
  ];
}

const COMMANDS_SEARCHED = 200;
const MOST_STRIKING = ['note', 'plain', 'miss', 'hit', 'loss'];

/** A recent event that is worth asking about: a loss if there is one, with the most to explain. */
export function eventWorthAsking(replay: Replay): LoggedEvent | undefined {
  const behind = new Map<number, number>();
  let best: { event: LoggedEvent; rank: number; weight: number } | undefined;
  for (const n of replay.inForce().slice(-COMMANDS_SEARCHED)) {
    const entry = replay.entry(n);
    for (const event of entry.kind === 'command' ? entry.events : []) {
      const weight = event.causes.reduce((sum, cause) => sum + (behind.get(cause) ?? 1), 1);
      behind.set(event.n, weight);
      const rank = MOST_STRIKING.indexOf(replay.tell(event)[0]?.tone ?? 'quiet');
      if (!best || (rank - best.rank || weight - best.weight) > 0) best = { event, rank, weight };
    }
  }
  return best?.event;
}
