import type { Option } from 'enfilade/event-log';
import type { Module } from '../load/module.ts';
import type { Context, Label, Whom } from '../plugin/context.ts';
import { spelt } from '../questions/words.ts';
import { sketch } from './blame.ts';
import type { CurrentCommand } from './current.ts';
import { isForFriend, sideOf } from './permission.ts';

const isOption = (value: unknown): boolean => typeof value === 'string' || Number.isFinite(value);

/** One module's way to put a choice to a side. An answer is noted in the current command. */
export function chooseFor(module: Module, current: CurrentCommand): Context['choose'] {
  const { id: by, rule } = module;
  const fault = (mistake: string): never => current.blame.on(module, mistake);

  return <Chosen extends Option>(
    whom: Whom,
    purpose: string,
    offered: readonly Chosen[],
    usual: Chosen,
    label: Label = `the ${purpose}`,
  ): Chosen => {
    current.heed();
    const side = sideOf(whom) as string;
    if (!Object.hasOwn(rule.choices ?? {}, purpose)) {
      fault(`put the choice ${sketch(purpose)}, which it does not list in its "choices".`);
    }
    if (typeof side !== 'string' || !offered.every(isOption) || !offered.includes(usual)) {
      fault(
        `put "${purpose}" to ${sketch(side)} with the options ${sketch(offered)} and the default ${sketch(usual)}. Give a side or a unit, a list of names or numbers, and one of those.`,
      );
    }
    const { transaction, queries } = current;
    const { chooser } = transaction.start;
    if (!chooser) return usual;
    const options = [...new Set(offered)];
    if (options.length < 2) return usual;

    const choice = { by, purpose, options, default: usual, label: spelt(label) };
    const picked = chooser.pick(side, choice, isForFriend(queries.view, transaction, whom));
    if (picked === 'default') return usual;
    const answer = picked === 'ask' ? current.answerTo({ choice }, whom) : picked.answer;
    const event = transaction.trigger?.n ?? 0;
    transaction.choices.push(transaction.decided({ by, purpose, side, options, answer, event }));
    return answer as Chosen;
  };
}
