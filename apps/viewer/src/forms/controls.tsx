import { grouped } from 'enfilade/engine';
import type { AriaAttributes } from 'preact';
import type { ReactNode } from 'preact/compat';
import type { Offer } from './guide.ts';
import { showValue } from './wording.ts';

export interface ControlProps<Value = unknown> extends AriaAttributes {
  readonly id?: string;
  readonly className?: string;
  readonly title?: string;
  readonly value: Value;
  onChange(value: Value): void;
}

interface SelectProps<Value> extends ControlProps<Value> {
  readonly offers: readonly Offer<Value>[];
  readonly disabled?: boolean;
  /** What to call choosing nothing, where that is allowed. */
  readonly none?: string | undefined;
}

/** A list to choose from. A value that is not among the offers is listed too, so that it shows. */
export function Select<Value>(props: SelectProps<Value>): ReactNode {
  const { offers, value, none, onChange, ...rest } = props;
  const keyOf = (each: unknown): string => (each === undefined ? '' : showValue(each));
  const listed = value === undefined || offers.some((each) => keyOf(each.value) === keyOf(value));
  const all: readonly Offer<Value>[] = listed ? offers : [...offers, { value }];
  const option = (offer: Offer): ReactNode => (
    <option key={keyOf(offer.value)} value={keyOf(offer.value)}>
      {offer.label ?? showValue(offer.value)}
    </option>
  );
  return (
    <select
      {...rest}
      value={keyOf(value)}
      onChange={({ currentTarget }) => {
        const picked = all.find((it) => keyOf(it.value) === currentTarget.value);
        // A pick that changes nothing draws nothing, and must not stay in the box.
        currentTarget.value = keyOf(value);
        // Nothing can be picked only where the value may be undefined.
        onChange(picked?.value as Value);
      }}
    >
      {(none !== undefined || value === undefined) && <option value="">{none ?? 'Choose…'}</option>}
      {[...grouped(all, ({ group }) => group ?? '')].map(([group, members]) =>
        group ? (
          <optgroup key={group} label={group}>
            {members.map(option)}
          </optgroup>
        ) : (
          members.map(option)
        ),
      )}
    </select>
  );
}

interface CheckboxProps extends AriaAttributes {
  readonly id?: string;
  readonly checked: boolean;
  readonly disabled?: boolean;
  /** Its label. */
  readonly children: ReactNode;
  onChange(checked: boolean): void;
}

export function Checkbox({ children, onChange, ...rest }: CheckboxProps): ReactNode {
  return (
    <label className="item">
      <input
        {...rest}
        type="checkbox"
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      {children}
    </label>
  );
}
