import { useId, useMemo, type ReactNode } from 'react';
import type { Order } from './branch.ts';
import { reasonAgainst } from './fire-plan.ts';
import type { Ordering } from './use-ordering.ts';

interface ChoiceProps {
  readonly label: string;
  readonly value: string | number | undefined;
  readonly options: readonly (string | number)[];
  /** What to call choosing nothing, where that is allowed. */
  readonly none?: string;
  readonly disabled?: boolean;
  readonly named?: (option: string) => string;
  onChange(value: string | undefined): void;
}

export function Choice({
  label,
  value,
  options,
  none,
  disabled,
  named,
  onChange,
}: ChoiceProps): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <select
        id={id}
        value={value ?? ''}
        disabled={disabled}
        onChange={({ target }) => onChange(target.value || undefined)}
      >
        {none !== undefined && <option value="">{none}</option>}
        {options.map(String).map((option) => (
          <option key={option} value={option}>
            {named?.(option) ?? option}
          </option>
        ))}
      </select>
    </div>
  );
}

interface EntryProps {
  readonly label: string;
  readonly value: string | number;
  readonly type?: 'number' | 'text';
  onChange(typed: string): void;
}

export function Entry({ label, value, type = 'number', onChange }: EntryProps): ReactNode {
  return (
    <label className="field">
      <span>{label}</span>
      <input
        type={type}
        step="any"
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
    </label>
  );
}

interface OrderProps {
  readonly ordering: Ordering;
  readonly order: Order;
  readonly primary?: boolean;
  /** The page's own reason to hold it back. */
  readonly unready?: string | undefined;
  readonly children: ReactNode;
}

/** Gives an order. While the rules would refuse it, it is disabled and shows their reason. */
export function OrderButton({
  ordering,
  order,
  primary,
  unready,
  children,
}: OrderProps): ReactNode {
  const { battle, story } = ordering.branch;
  const id = useId();
  const reason = useMemo(
    () => unready ?? reasonAgainst(battle, order),
    [story, unready, JSON.stringify(order)],
  );
  return (
    <>
      <button
        className={primary ? 'button primary' : 'button'}
        disabled={reason !== undefined}
        aria-describedby={reason && id}
        onClick={() => ordering.send(order)}
      >
        {children}
      </button>
      {reason && (
        <p className="reason" id={id}>
          {reason}
        </p>
      )}
    </>
  );
}
