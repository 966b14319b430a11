import { kindIn } from '#internal/engine';
import { isData } from 'enfilade/engine';
import { use, useId, useState, type ReactNode } from 'preact/compat';
import type { GroupProps } from './Group.tsx';
import { GuideContext, isUnder } from './guide.ts';
import { Select } from './Single.tsx';
import { useChoices } from './use-choices.ts';
import { waysOf, withField } from './values.ts';
import { inWords, labelOf, showValue } from './wording.ts';

/** With more optional fields than this, they are folded away. */
const MOST_SHOWN = 6;

/** A record's entries, and a way to name one more. */
function Entries({ kind, Part, label, path, value, onChange }: GroupProps<'fields'>): ReactNode {
  const { keys = { takes: [] }, values = { takes: [] } } = kind.record ?? {};
  const [added, setAdded] = useState<readonly string[]>([]);
  const [typed, setTyped] = useState('');
  const id = useId();
  const fields = isData(value) ? value : {};
  const names = [...new Set([...added, ...Object.keys(fields)])].filter(
    (it) => !(it in kind.fields),
  );
  const choices = useChoices(keys, path)?.filter((each) => !names.includes(`${each.value}`));
  const add = (name: string): void => {
    if (name) setAdded([...names, name]);
    setTyped('');
  };
  return (
    <>
      {names.map((name) => (
        <Part
          key={name}
          schema={values}
          label={inWords(name)}
          path={[...path, name]}
          required={false}
          value={fields[name]}
          onChange={(next) => {
            setAdded(names);
            onChange(withField(value, name, next));
          }}
        />
      ))}
      <div className="field wide">
        <label htmlFor={id}>Add to {label.toLowerCase()}</label>
        {choices ? (
          <Select
            id={id}
            offers={choices}
            value={undefined}
            onChange={(it) => add(showValue(it))}
          />
        ) : (
          <div className="entry">
            <input
              id={id}
              list={`${id}-names`}
              value={typed}
              onChange={({ currentTarget }) => setTyped(currentTarget.value)}
              data-aside
              onKeyDown={(press) => {
                if (press.key !== 'Enter' || !typed.trim()) return;
                // It would otherwise give the order that the form is for.
                press.preventDefault();
                add(typed.trim());
              }}
            />
            <datalist id={`${id}-names`}>
              {kindIn(keys, 'text')?.examples?.map((each) => (
                <option key={each} value={each} />
              ))}
            </datalist>
            <button type="button" className="button" onClick={() => add(typed.trim())}>
              Add
            </button>
          </div>
        )}
      </div>
    </>
  );
}

/** Named fields, in the schema's order. Where many are optional, those are folded away. */
export function Fields(
  props: GroupProps<'fields'> & { readonly omit?: readonly string[] | undefined },
): ReactNode {
  const { kind, Part, path, required, value, omit = [], onChange } = props;
  const { mistakes, isCommon } = use(GuideContext);
  const fields = isData(value) ? value : {};
  const [given] = useState(Object.keys(fields));
  const change = (next: unknown): void =>
    onChange(required || (isData(next) && Object.keys(next).length) ? next : undefined);
  const all = Object.entries(kind.fields).filter(
    ([name, schema]) => !omit.includes(name) && waysOf(schema).length,
  );
  const spare = all.filter(([name]) => !kind.required.includes(name) && !given.includes(name));
  const isLong = spare.length > MOST_SHOWN && spare.length < all.length;
  const folded = isLong ? spare.filter(([name]) => !isCommon?.([...path, name])) : [];
  const wrong = folded.some(([name]) => mistakes.some((it) => isUnder(it.path, [...path, name])));
  const field = ([name, schema]: (typeof all)[number]): ReactNode => (
    <Part
      key={name}
      schema={schema}
      label={labelOf(name, schema)}
      path={[...path, name]}
      required={kind.required.includes(name)}
      value={fields[name]}
      onChange={(next) => change(withField(value, name, next))}
    />
  );
  return (
    <div className="form">
      {all.filter((each) => !folded.includes(each)).map(field)}
      {kind.record && <Entries {...props} onChange={change} />}
      {folded.length > 0 && (
        <details className="group" ref={(more) => void (wrong && more?.setAttribute('open', ''))}>
          <summary>More fields</summary>
          <div className="form">{folded.map(field)}</div>
        </details>
      )}
    </div>
  );
}
