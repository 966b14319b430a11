import { kindIn } from '#internal/engine';
import { useMemo, type ReactNode } from 'preact/compat';
import type { Guide } from '../forms/guide.ts';
import { SchemaForm } from '../forms/SchemaForm.tsx';
import { fieldSet, waysOf, type NamedField } from '../forms/values.ts';
import type { AttackPlan } from './attack.ts';
import type { Objection } from './judge.ts';
import { candidates, idsFor } from './offers.ts';
import type { Ordering } from './use-ordering.ts';

/** The attack's own controls fill these in. */
const DIRECT = ['ship', 'target', 'weapons'];

interface Props {
  readonly ordering: Ordering;
  readonly plan: AttackPlan;
  /** Fields that have another control, and so are typed only under "More options". */
  readonly folded: readonly string[];
  readonly objection: Objection | undefined;
}

/** The fields that modules add to an attack. Checkboxes, and fields with offered values, are shown unfolded. */
export function AttackOptions({ ordering, plan, folded, objection }: Props): ReactNode {
  const { seat, kind, data, change } = ordering;
  const { ship } = plan.attack;
  const { quick, others, offered } = useMemo(() => {
    const chosen = { ship, target: plan.target, weapons: 'all' };
    const added = Object.entries(kind.fields).filter(([name]) => !DIRECT.includes(name));
    const offered = new Map(
      added.map(([field]) => [field, candidates(seat.view, { order: kind.id, field, chosen })]),
    );
    const quick: NamedField[] = [];
    const others: NamedField[] = [];
    for (const [name, schema] of added) {
      const [single = [], ...more] = waysOf(schema);
      const options = offered.get(name)?.filter((each) => typeof each === 'string') ?? [];
      const plain = single.every(({ kind }) => kind !== 'list' && kind !== 'fields');
      const wanted =
        kindIn(schema, 'flag') ?? (offered.get(name)?.length || kind.required.includes(name));
      if (!plain || !wanted || folded.includes(name)) others.push([name, schema]);
      else {
        const listed = options.length && kindIn(schema, 'text');
        // A checkbox or a list explains itself. A text box needs its hint.
        const about = listed || kindIn(schema, 'flag') ? undefined : schema.about;
        quick.push([
          name,
          { ...schema, about, takes: listed ? [{ kind: 'choice', options }] : single },
        ]);
        if (more.length) others.push([name, { ...schema, takes: more.flat() }]);
      }
    }
    return { quick, others, offered };
  }, [seat, kind.id, ship, plan.target, folded.join()]);

  const attack = { ...plan.attack, target: plan.target };
  const guide: Guide = {
    problems: objection?.problems,
    offers: (path, refers) =>
      refers === undefined
        ? offered.get(path.join())?.flatMap((value) => (typeof value === 'object' ? [] : { value }))
        : idsFor(seat.view, { order: kind.id, data: attack }, path, refers),
  };
  const form = (fields: readonly NamedField[]): ReactNode => (
    <SchemaForm
      {...guide}
      schema={fieldSet(fields, kind.required)}
      value={data}
      onChange={change}
    />
  );
  return (
    <>
      {form(quick)}
      {others.length > 0 && (
        <details className="group">
          <summary>More options</summary>
          {form(others)}
        </details>
      )}
    </>
  );
}
