import { builtInRules } from 'enfilade/scenario';
import type { AutoPlan } from '../auto/question.ts';
import type { Kit, WorkerTask } from './messages.ts';

/** Whether a thread has all of a plan's rules without a kit. */
export const isBuiltIn = ({ battle }: Pick<AutoPlan, 'battle'>): boolean =>
  battle.rulebook.modules.every(({ rule }) => builtInRules.some((own) => own.rules === rule.rules));

/** Imports a kit on a thread. Its rules come with the built-in ones. */
export async function openKit(source: WorkerTask['kit']): Promise<Required<Kit>> {
  const exported = source ? (await import(source.module)).default : {};
  const kit: Kit = typeof exported === 'function' ? await exported(source?.argument) : exported;
  const { rules = [], measures = {}, captains = [] } = kit;
  const byId = new Map([...builtInRules, ...rules].map((rule) => [rule.id, rule]));
  return { rules: [...byId.values()], measures, captains };
}
