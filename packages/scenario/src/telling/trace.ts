import { listed } from 'enfilade/combat';
import type { Consultation, Rulebook } from 'enfilade/engine';
import type { ScenarioOrder } from '../reading/scenario.ts';
import { heading, type ToldLine } from './lines.ts';
import { hooksOf } from './modules.ts';

function tellUnasked(rulebook: Rulebook, id: string): ToldLine {
  const hooks = hooksOf(rulebook, id);
  // Most answers are for sheets, maps and lists, which no order asks for.
  const acting = hooks.filter(({ hook }) => hook !== 'answer');
  const awaited = [...new Set((acting.length ? acting : hooks).flatMap(({ on }) => on))];
  const why = awaited.length
    ? `this order never came to ${listed(awaited, 'or')}`
    : 'it has no hooks';
  return { text: `${id} was not consulted: ${why}.`, tone: 'note', depth: 1 };
}

/** A ruleset has several hooks on one check, which mostly answer alike. */
function tellConsulted(trace: readonly Consultation[]): ToldLine[] {
  const runs: { readonly text: string; times: number }[] = [];
  for (const { rule, hook, on, answer } of trace) {
    const text = `${rule}, ${hook} ${on}: ${answer}`;
    const last = runs.at(-1);
    if (last?.text === text) last.times++;
    else runs.push({ text, times: 1 });
  }
  return runs.map(({ text, times }) => {
    return { text, tone: 'plain', depth: 1, ...(times > 1 && { aside: `${times} times` }) };
  });
}

/** Each rule that was consulted for an order with its answer, and what the others were waiting for. */
export function tellTrace(
  rulebook: Rulebook,
  { number, order }: ScenarioOrder,
  trace: readonly Consultation[],
): ToldLine[] {
  const asked = new Set(trace.map(({ rule }) => rule));
  return [
    heading(`Rules consulted for order ${number} (${order})`),
    ...tellConsulted(trace),
    ...rulebook.modules.flatMap(({ id, core }) =>
      core || asked.has(id) ? [] : tellUnasked(rulebook, id),
    ),
  ];
}
