import { kindIn, type Kind } from '#internal/engine';
import { use, useId, useState, type ReactNode } from 'preact/compat';
import { Button } from '../shell/buttons.tsx';
import { More, type GroupProps } from './Group.tsx';
import { GuideContext } from './guide.ts';
import { Select } from './controls.tsx';
import { useChoices } from './use-choices.ts';
import { fieldsIn, isSingle, optionsOf, withField } from './values.ts';
import { inWords, showValue } from './wording.ts';

/** The known keys of a record of counts, which are laid out to be filled in. */
export function keysOf({ record }: Kind<'fields'>): readonly string[] {
  if (!record || !kindIn(record.values, 'number') || !isSingle(record.values)) return [];
  return optionsOf(record.keys.takes)?.map(String) ?? kindIn(record.keys, 'text')?.examples ?? [];
}

/** A record's entries, and a way to name one more. */
export function Entries(props: GroupProps<'fields'>): ReactNode {
  const { kind, Part, label, path, value, onChange } = props;
  const { keys = { takes: [] }, values = { takes: [] } } = kind.record ?? {};
  const { isCommon } = use(GuideContext);
  const fields = fieldsIn(value);
  const [given] = useState(Object.keys(fields));
  const [added, setAdded] = useState<readonly string[]>([]);
  const [typed, setTyped] = useState('');
  const id = useId();
  const known = keysOf(kind);
  const names = [...new Set([...known, ...added, ...Object.keys(fields)])].filter(
    (it) => !(it in kind.fields),
  );
  const usual = known.filter((name) => isCommon?.([...path, name]));
  const rare = usual.length ? known.filter((it) => !usual.includes(it) && !given.includes(it)) : [];
  const choices = useChoices(keys, path)?.filter((each) => !names.includes(`${each.value}`));
  const add = (name: string): void => {
    if (name) setAdded([...names, name]);
    setTyped('');
  };
  const entry = (name: string): ReactNode => (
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
  );
  const adder = choices?.length !== 0 && (
    <div className="field wide">
      <label htmlFor={id}>Add to {label.toLowerCase()}</label>
      {choices ? (
        <Select id={id} offers={choices} value={undefined} onChange={(it) => add(showValue(it))} />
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
          <Button onClick={() => add(typed.trim())}>Add</Button>
        </div>
      )}
    </div>
  );
  return (
    <>
      {names.filter((name) => !rare.includes(name)).map(entry)}
      {rare.length ? (
        <More label={`More ${label.toLowerCase()}`} paths={rare.map((name) => [...path, name])}>
          {rare.map(entry)}
          {adder}
        </More>
      ) : (
        adder
      )}
    </>
  );
}
