import { use, useState, type ReactNode } from 'preact/compat';
import { Entries, keysOf } from './Entries.tsx';
import { More, type GroupProps } from './Group.tsx';
import { GuideContext } from './guide.ts';
import { fieldsIn, waysOf, withField, type NamedField } from './values.ts';
import { labelOf } from './wording.ts';

/** With more optional fields than this, they are folded away, even if none is known to be rare. */
const MOST_SHOWN = 6;

/** Named fields, in the schema's order. Where many are optional, those are folded away. */
export function Fields(props: GroupProps<'fields'>): ReactNode {
  const { kind, Part, path, required, value, onChange } = props;
  const guide = use(GuideContext);
  const { isCommon, startsOpen = isCommon } = guide;
  const { omit = [], fold = [] } = path.length ? {} : guide;
  const fields = fieldsIn(value);
  const [given] = useState(Object.keys(fields));
  const change = (next: unknown): void =>
    onChange(required || Object.keys(fieldsIn(next)).length ? next : undefined);
  const all = Object.entries(kind.fields).filter(
    ([name, schema]) => !omit.includes(name) && waysOf(schema).length,
  );
  const spare = all.filter(([name]) => !kind.required.includes(name) && !given.includes(name));
  // Where nothing is required, one field is as likely to be wanted as another.
  const hasRequired = all.some(([name]) => kind.required.includes(name));
  const isLong = hasRequired && spare.length > (isCommon ? 1 : MOST_SHOWN);
  const rare = isLong ? spare.filter(([name]) => !isCommon?.([...path, name])) : [];
  const folded = all.filter((each) => rare.includes(each) || fold.includes(each[0]));
  const field = ([name, schema]: NamedField): ReactNode => (
    <Part
      key={name}
      schema={schema}
      label={labelOf(name, schema)}
      path={[...path, name]}
      required={kind.required.includes(name)}
      startsOpen={startsOpen?.([...path, name]) ?? false}
      value={fields[name]}
      onChange={(next) => change(withField(value, name, next))}
    />
  );
  return (
    <div className={keysOf(kind).length ? 'form counts' : 'form'}>
      {all.filter((each) => !folded.includes(each)).map(field)}
      {kind.record && <Entries {...props} onChange={change} />}
      {folded.length > 0 && (
        <More label="More fields" paths={folded.map(([name]) => [...path, name])}>
          {folded.map(field)}
        </More>
      )}
    </div>
  );
}
