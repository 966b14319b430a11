import { kindIn } from '#internal/engine';
import type { SchemaDescription } from 'enfilade/engine';
import type { ReactNode } from 'preact/compat';
import { IconButton } from '../shell/Icon.tsx';
import { Group, type GroupProps } from './Group.tsx';
import { Checkbox } from './Single.tsx';
import { useChoices } from './use-choices.ts';
import { blankOf, itemsOf } from './values.ts';
import { showValue } from './wording.ts';

/** A tuple's places, a tick for each id, or items to add and take out. */
export function List({ kind, Part, ...props }: GroupProps<'list'>): ReactNode {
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
          <Checkbox
            key={showValue(id)}
            checked={items.includes(id)}
            onChange={(on) => change(on ? [...items, id] : items.filter((each) => each !== id))}
          >
            {name ?? showValue(id)}
          </Checkbox>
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
