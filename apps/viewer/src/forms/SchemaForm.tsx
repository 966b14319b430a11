import { isData, type Data, type SchemaDescription, type ValueKind } from 'enfilade/engine';
import { use, useId, useState, type ReactNode } from 'react';
import { Fields } from './Fields.tsx';
import { Group } from './Group.tsx';
import { GuideContext, type FieldProps, type Guide } from './guide.ts';
import { List } from './List.tsx';
import { Select, Single } from './Single.tsx';
import { blankOf, fitsWay, kindIn, optionsOf, waysOf } from './values.ts';
import { showValue } from './wording.ts';

function wayInWords(way: readonly ValueKind[]): string {
  const [kind] = way;
  if (kind?.kind === 'list') return kind.first.length ? `${kind.first.length} values` : 'a list';
  if (kind?.kind === 'fields') return `by ${kind.required.join(' and ') || 'its parts'}`;
  const options = optionsOf(way);
  return options?.length === 1 ? showValue(options[0]) : 'one value';
}

type Props = FieldProps & { readonly omit?: readonly string[] | undefined };

function Way({ way, ...props }: Props & { readonly way: readonly ValueKind[] }): ReactNode {
  const [kind] = way;
  if (kind?.kind === 'list') return <List {...props} kind={kind} Part={Field} />;
  if (kind?.kind !== 'fields') return <Single {...props} kinds={way} />;
  const fields = <Fields {...props} kind={kind} Part={Field} />;
  return props.path.length ? <Group {...props}>{fields}</Group> : fields;
}

/** Any field. One that can be written in several ways, or cleared, asks which first. */
function Field(props: Props): ReactNode {
  const { schema, label, value, onChange } = props;
  const id = useId();
  const [picked, pick] = useState(0);
  const ways = waysOf(schema);
  const fitting = ways.findIndex((way) => fitsWay(way, value));
  const at = fitting < 0 || fitsWay(ways[picked] ?? [], value) ? picked : fitting;
  const way = ways[at] ?? [];
  const { usual } = use(GuideContext);
  const isSet = value === null || !usual || usual(props.path) !== undefined;
  const clears = isSet && kindIn(schema, 'nothing') !== undefined;
  if (ways.length < 2 && !clears) return <Way {...props} way={way} />;
  const settled = ways.length > 1 && value !== undefined && optionsOf(way)?.length === 1;
  return (
    <div className={ways.length > 1 || typeof blankOf(schema) === 'object' ? 'ways wide' : 'ways'}>
      {ways.length > 1 && (
        <div className="field">
          <label htmlFor={id}>{label}, given as</label>
          <Select
            id={id}
            offers={ways.map((each, value) => ({ value, label: wayInWords(each) }))}
            value={at}
            onChange={(next) => {
              pick(Number(next));
              onChange(blankOf(schema, ways[Number(next)]));
            }}
          />
        </div>
      )}
      {value !== null && !settled && <Way key={at} {...props} way={way} />}
      {clears && (
        <label className="item hint">
          <input
            type="checkbox"
            checked={value === null}
            onChange={({ target }) => onChange(target.checked ? null : undefined)}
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
  /** Fields that the caller fills in by other means. */
  readonly omit?: readonly string[] | undefined;
  onChange(value: Data): void;
}

/** The controls for whatever a schema takes. It brings no `form` element and no button. */
export function SchemaForm({ schema, value, omit, onChange, ...guide }: FormProps): ReactNode {
  return (
    <GuideContext value={{ ...guide, schema }}>
      <Field
        schema={schema}
        label="Fields"
        path={[]}
        required
        omit={omit}
        value={value}
        onChange={(next) => onChange(isData(next) ? next : {})}
      />
    </GuideContext>
  );
}
