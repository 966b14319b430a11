import { kindIn } from '#internal/engine';
import type { ValueKind } from 'enfilade/engine';
import { use, useId, useState, type ReactNode } from 'preact/compat';
import { Checkbox, Select, type ControlProps } from './controls.tsx';
import { GuideContext, mistakesAt, type FieldProps, type Offer } from './guide.ts';
import { isAlike, itemsOf, optionsOf, valueTyped, waysOf } from './values.ts';
import { showValue, textInWords } from './wording.ts';

/** A range wider than this is a limit on files, and no help to a player. */
const WIDEST_SHOWN = 400;

interface TypedProps extends ControlProps {
  readonly list: string | undefined;
  readonly placeholder: string;
  readonly kinds: readonly ValueKind[];
}

/** Keeps the text as it is typed, such as `1.` or `-`, for as long as it stands for the value. */
function Typed({ kinds, value, onChange, ...rest }: TypedProps): ReactNode {
  const [typed, setTyped] = useState('');
  const counts = kinds.every((kind) => kind.kind === 'number' && (kind.least ?? -1) >= 0);
  const written = itemsOf(value).length > 1 ? `[${showValue(value)}]` : showValue(value);
  return (
    <input
      {...rest}
      autoComplete="off"
      autoCapitalize="off"
      spellcheck={false}
      inputMode={counts ? 'decimal' : 'text'}
      value={isAlike(valueTyped(kinds, typed), value) ? typed : written}
      onChange={({ currentTarget }) => {
        setTyped(currentTarget.value);
        onChange(valueTyped(kinds, currentTarget.value));
      }}
    />
  );
}

/** A field's hint and its mistakes, for `aria-describedby`. */
export function Notes(props: {
  id?: string;
  hint?: string | undefined;
  mistakes?: string;
}): ReactNode {
  const { schema } = use(GuideContext);
  return (
    <div className="remarks" id={props.id}>
      {props.mistakes && <p className="reason bad">{props.mistakes}</p>}
      {props.hint && <p className="reason">{textInWords(schema, props.hint)}</p>}
    </div>
  );
}

function rangeOf(kinds: readonly ValueKind[]): string {
  const { least = -Infinity, most = Infinity } = kindIn({ takes: kinds }, 'number') ?? {};
  return kinds.length === 1 && most - least <= WIDEST_SHOWN ? `${least} to ${most}` : '';
}

/** The control for one value: a tick, a list to choose from, or a place to type. */
export function Single(props: FieldProps & { readonly kinds: readonly ValueKind[] }): ReactNode {
  const { schema, kinds, label, path, required, value, onChange } = props;
  const guide = use(GuideContext);
  const id = useId();
  const mistakes = mistakesAt(guide, path, true);
  const usual = guide.usual?.(path) ?? schema.default;
  const shared = { id, 'aria-describedby': `${id}-notes`, 'aria-invalid': !!mistakes };
  const notes = <Notes id={`${id}-notes`} hint={schema.about} mistakes={mistakes} />;

  // Among other ways, a box with no tick could not tell `false` from no value.
  if (waysOf(schema).length < 2 && kinds.every(({ kind }) => kind === 'flag')) {
    const tick = (on: boolean): void => onChange(!required && on === !!usual ? undefined : on);
    return (
      <div className="field flag">
        <Checkbox {...shared} checked={(value ?? usual) === true} onChange={tick}>
          {label}
        </Checkbox>
        {notes}
      </div>
    );
  }

  const { refers, examples = [] } = kindIn({ takes: kinds }, 'text') ?? {};
  const offered = guide.offers?.(path, refers);
  const named = (each: unknown): Offer =>
    offered?.find((offer) => offer.value === each) ?? { value: each };
  const choices = optionsOf(kinds)?.map(named) ?? (refers === undefined ? undefined : offered);
  const hints = offered?.map((offer) => offer.value) ?? examples;
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {choices ? (
        <Select
          {...shared}
          offers={choices}
          none={required ? undefined : usual === undefined ? '–' : `(${showValue(usual)})`}
          value={value}
          onChange={onChange}
        />
      ) : (
        <Typed
          {...shared}
          kinds={kinds}
          list={hints.length ? `${id}-hints` : undefined}
          placeholder={usual === undefined ? rangeOf(kinds) : showValue(usual)}
          value={value}
          onChange={onChange}
        />
      )}
      {!choices && hints.length > 0 && (
        <datalist id={`${id}-hints`}>
          {hints.map((each, at) => (
            <option key={at} value={showValue(each)} />
          ))}
        </datalist>
      )}
      {notes}
    </div>
  );
}
