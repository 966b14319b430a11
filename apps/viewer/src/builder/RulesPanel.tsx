import { describeSchema, type AnyRule, type Problem } from 'enfilade/engine';
import { useMemo, type ReactNode } from 'preact/compat';
import type { Guide } from '../forms/guide.ts';
import { SchemaForm } from '../forms/SchemaForm.tsx';
import { Checkbox } from '../forms/controls.tsx';
import { inWords } from '../forms/wording.ts';
import { choicesIn, offeredWith, type Chosen } from './chosen.ts';
import { rulesets, type Drafting } from './draft.ts';
import { problemsUnder } from './scenario.ts';

interface Props extends Drafting {
  readonly chosen: Chosen;
  readonly problems: readonly Problem[];
}

/** The battle's title and dice, its ruleset, its other rules, and their options. */
export function RulesPanel({ draft, chosen, problems, change, draftFor }: Props): ReactNode {
  const offered = useMemo(() => offeredWith(chosen), [chosen]);
  const offers: Guide['offers'] = (_, refers) => {
    if (refers === 'choice')
      return choicesIn(chosen.rulebook).map(([value, label]) => ({ value, label }));
    if (refers !== 'ship' && refers !== 'side') return undefined;
    const values = draft.ships.map(({ id, side }) => (refers === 'ship' ? id : side));
    return [...new Set(values)].map((value) => ({ value }));
  };

  const optionsOf = ({ id, options }: AnyRule): ReactNode => {
    const at = chosen.bare.findIndex((rule) => rule.id === id);
    const own = problemsUnder(problems, 'rules', at, id);
    return (
      options && (
        <details ref={(box) => void (own.length && box?.setAttribute('open', ''))}>
          <summary>Options of {id}</summary>
          <SchemaForm
            schema={describeSchema(options)}
            value={draft.options[id] ?? {}}
            problems={own}
            offers={offers}
            onChange={(value) =>
              change({
                options: { ...draft.options, [id]: value },
                // A module that another brings in is listed once it has options of its own.
                added: at < 0 ? [...draft.added, id] : draft.added,
              })
            }
          />
        </details>
      )
    );
  };
  const tick = (id: string, on: boolean): void =>
    change({ added: on ? [...draft.added, id] : draft.added.filter((each) => each !== id) });
  const [ruleset] = chosen.bare;

  return (
    <section className="panel rules" aria-label="Rules">
      <header>
        <h2>Rules</h2>
      </header>
      <div className="scroller" key={draft.ruleset}>
        <div className="segments" role="group" aria-label="Ruleset">
          {rulesets().map(({ id }) => (
            <button
              key={id}
              aria-pressed={id === draft.ruleset}
              onClick={() => change(draftFor(id))}
            >
              {inWords(id)}
            </button>
          ))}
        </div>
        <div>
          <p className="reason">{ruleset?.about} Each ruleset keeps a draft of its own.</p>
          {ruleset && optionsOf(ruleset)}
        </div>
        <SchemaForm
          schema={chosen.heading}
          value={draft.heading}
          problems={problems}
          offers={offers}
          onChange={(heading) => change({ heading })}
        />
        <h3>Other rules</h3>
        <ul>
          {offered.map(({ rule, required, clash }) => {
            const isOn = required || draft.added.includes(rule.id);
            return (
              <li key={rule.id}>
                <Checkbox
                  checked={isOn}
                  disabled={required || clash !== undefined}
                  aria-describedby={`about-${rule.id}`}
                  onChange={(on) => tick(rule.id, on)}
                >
                  {inWords(rule.id)}
                </Checkbox>
                <p className="reason" id={`about-${rule.id}`}>
                  {clash ?? rule.about} {required && 'It comes with the other rules.'}
                </p>
                {isOn && optionsOf(rule)}
              </li>
            );
          })}
        </ul>
      </div>
    </section>
  );
}
