import { isData, type SchemaDescription } from 'enfilade/engine';
import { use, useId, useState, type ComponentType, type ReactNode } from 'react';
import { IconButton } from '../shell/Icon.tsx';
import { GuideContext, isUnder, mistakesAt, type FieldProps, type Offer } from './guide.ts';
import { Notes, Select } from './Single.tsx';
import { blankOf, itemsOf, kindIn, optionsOf, waysOf, withField } from './values.ts';
import type { Kind } from './values.ts';
import { inWords, labelOf, showValue } from './wording.ts';

/** With more optional fields than this, they are folded away. */
const MOST_SHOWN = 6;

interface Props<Name> extends FieldProps {
  readonly kind: Kind<Name>;
  /** Draws a part, which may have parts of its own. */
  readonly Part: ComponentType<FieldProps>;
}

/** Such a list is all in its group's summary, so the group starts folded. */
const isPlainList = (value: unknown): boolean =>
  Array.isArray(value) && value.length > 0 && value.every((each) => typeof each !== 'object');

/** Parts under one label. An optional group is drawn only once it is opened, since it may hold itself. */
export function Group(props: FieldProps & { whole?: boolean; children: ReactNode }): ReactNode {
  const { schema, label, path, required, value, whole = false, children } = props;
  const id = useId();
  const [open, setOpen] = useState(value !== undefined && !isPlainList(value));
  const mistakes = mistakesAt(use(GuideContext), path, whole || !(open || required));
  const notes = <Notes id={id} hint={schema.about} mistakes={mistakes} />;
  return required ? (
    <fieldset className="group" aria-describedby={id}>
      <legend>{label}</legend>
      {children}
      {notes}
    </fieldset>
  ) : (
    <details
      className="group"
      open={open || !!mistakes}
      onToggle={(toggle) =>
        toggle.target === toggle.currentTarget && setOpen(toggle.currentTarget.open)
      }
    >
      <summary>
        {label} {!open && <span className="about">{showValue(value)}</span>}
      </summary>
      {open && (
        <div role="group" aria-label={label} aria-describedby={id}>
          {children}
          {notes}
        </div>
      )}
    </details>
  );
}

/** The values that a schema takes, where they can all be listed. */
function useChoices(
  schema: SchemaDescription,
  path: FieldProps['path'],
): readonly Offer[] | undefined {
  const guide = use(GuideContext);
  const refers = kindIn(schema, 'text')?.refers;
  if (refers !== undefined) return guide.offers?.([...path, 0], refers);
  return optionsOf(schema.takes)?.map((value) => ({ value }));
}

/** A tuple's places, a tick for each id, or items to add and take out. */
export function List({ kind, Part, ...props }: Props<'list'>): ReactNode {
  const { label, path, required, value, onChange } = props;
  const items = itemsOf(value);
  const choices = useChoices(kind.items, path);
  const change = (next: readonly unknown[]): void =>
    onChange(next.length || required ? next : undefined);
  const part = (schema: SchemaDescription, at: number, all: readonly unknown[]): ReactNode => (
    <Part
      key={at}
      schema={schema}
      label={schema.label ?? `${label} ${at + 1}`}
      path={[...path, at]}
      required
      value={items[at]}
      onChange={(item) => {
        const next = all.with(at, item);
        change(kind.first.length && next.every((each) => each === undefined) ? [] : next);
      }}
    />
  );

  if (kind.first.length) {
    const places = kind.first.map((_, at) => items[at]);
    return (
      <Group {...props} required>
        <div className="form">{kind.first.map((schema, at) => part(schema, at, places))}</div>
      </Group>
    );
  }
  if (choices && kindIn(kind.items, 'text')) {
    return (
      <Group {...props} required whole>
        {choices.map(({ value: id, label: name }) => (
          <label className="item" key={showValue(id)}>
            <input
              type="checkbox"
              checked={items.includes(id)}
              onChange={({ target }) =>
                change(target.checked ? [...items, id] : items.filter((each) => each !== id))
              }
            />
            {name ?? showValue(id)}
          </label>
        ))}
      </Group>
    );
  }
  return (
    <Group {...props}>
      {items.map((_, at) => (
        <div className="entry" key={at}>
          {part(kind.items, at, items)}
          <IconButton
            icon="close"
            label={`Take out ${label} ${at + 1}`}
            onClick={() => change(items.toSpliced(at, 1))}
          />
        </div>
      ))}
      <button
        type="button"
        className="button"
        disabled={items.length >= (kind.most ?? Infinity)}
        onClick={() => change([...items, blankOf(kind.items)])}
      >
        Add to {label.toLowerCase()}
      </button>
    </Group>
  );
}

/** A record's entries, and a way to name one more. */
function Entries({ kind, Part, label, path, value, onChange }: Props<'fields'>): ReactNode {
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
              onChange={({ target }) => setTyped(target.value)}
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
  props: Props<'fields'> & { readonly omit?: readonly string[] | undefined },
): ReactNode {
  const { kind, Part, path, required, value, omit = [], onChange } = props;
  const { problems = [], isCommon } = use(GuideContext);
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
  const wrong = folded.some(([name]) => problems.some((it) => isUnder(it.path, [...path, name])));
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
