import { kindIn } from '#internal/engine';
import { type Data, type SchemaDescription } from 'enfilade/engine';
import { use, useId, type ReactNode } from 'preact/compat';
import { Fields } from './Fields.tsx';
import { Group } from './Group.tsx';
import { GuideContext, type FieldProps, type Guide } from './guide.ts';
import { List } from './List.tsx';
import { fieldFor } from './placing.ts';
import { Select } from './controls.tsx';
import { Single } from './Single.tsx';
import { useWay } from './use-way.ts';
import { blankOf, fieldsIn, isTypedList, onlyValueOf } from './values.ts';
import { wayInWords, type Way } from './ways.ts';
import { problemInWords, showValue } from './wording.ts';

function Control({ way, ...props }: FieldProps & { readonly way: Way }): ReactNode {
  const [kind] = way;
  if (kind?.kind === 'list') return <List {...props} kind={kind} Part={Field} />;
  if (kind?.kind !== 'fields') return <Single {...props} kinds={way} />;
  const fields = <Fields {...props} kind={kind} Part={Field} />;
  return props.path.length ? <Group {...props}>{fields}</Group> : fields;
}

/** Any field. One that can be written in several ways, or cleared, asks which first. */
function Field(props: FieldProps): ReactNode {
  const { schema, label, value, onChange } = props;
  const id = useId();
  const { ways, at, isPicked, stays, shown, pick } = useWay(props);
  const way = ways[at] ?? [];
  const { usual } = use(GuideContext);
  const isSet = value === null || !usual || usual(props.path) !== undefined;
  const clears = isSet && kindIn(schema, 'nothing') !== undefined;
  if (isTypedList(schema)) return <Single {...props} kinds={schema.takes} />;
  if (ways.length < 2 && !clears) return <Control {...props} way={way} />;
  const settled = ways.length > 1 && value !== undefined && value === onlyValueOf(way);
  return (
    <div className={ways.length > 1 || typeof blankOf(schema) === 'object' ? 'ways wide' : 'ways'}>
      {ways.length > 1 && (
        <div className="field">
          <label htmlFor={id}>{label}, given as</label>
          <Select
            id={id}
            offers={ways.map((each, value) => ({ value, label: wayInWords(each) }))}
            value={at}
            aria-describedby={`${id}-stays`}
            onChange={pick}
          />
          <div className="remarks" id={`${id}-stays`} aria-live="polite">
            {stays && (
              <p className="reason">It stays “{showValue(value)}” until you fill this in.</p>
            )}
          </div>
        </div>
      )}
      {value !== null && !settled && (
        <Control key={at} {...props} way={way} value={shown} startsOpen={isPicked} />
      )}
      {clears && (
        <label className="item hint">
          <input
            type="checkbox"
            checked={value === null}
            onChange={({ currentTarget }) => onChange(currentTarget.checked ? null : undefined)}
          />
          Clear {label.toLowerCase()}
        </label>
      )}
    </div>
  );
}

interface FormProps extends Guide {
  /** What `describeSchema` gives for a set of fields. */
  readonly schema: SchemaDescription;
  /** The fields as a user would write them in a file. `blankOf` gives a start. */
  readonly value: Data;
  onChange(value: Data): void;
}

/** The controls for whatever a schema takes. It brings no `form` element and no button. */
export function SchemaForm({ schema, value, onChange, ...guide }: FormProps): ReactNode {
  const mistakes = (guide.problems ?? []).map(({ path, message }) => {
    const field = fieldFor(schema, value, path);
    const typed = [...field, ...path.slice(field.length)];
    return { path: field, message: problemInWords(schema, { path: typed, message }) };
  });
  return (
    <GuideContext value={{ ...guide, schema, mistakes }}>
      <Field
        schema={schema}
        label="Fields"
        path={[]}
        required
        value={value}
        onChange={(next) => onChange(fieldsIn(next))}
      />
    </GuideContext>
  );
}
