import { kindIn } from '#internal/engine';
import type { SchemaDescription } from 'enfilade/engine';
import { use, useLayoutEffect, useRef, type ReactNode } from 'preact/compat';
import { Button, IconButton } from '../shell/buttons.tsx';
import { Group, type GroupProps } from './Group.tsx';
import { GuideContext } from './guide.ts';
import { Checkbox } from './controls.tsx';
import { Notes } from './Single.tsx';
import { useChoices } from './use-choices.ts';
import {
  blankOf,
  isBracketed,
  isSingle,
  itemsOf,
  itemsTyped,
  placesOf,
  valueTyped,
} from './values.ts';
import { labelOf, showValue } from './wording.ts';

/** The fields of an item that is one row of a table, since none holds more than a tuple. */
function columnsOf(item: SchemaDescription): [string, SchemaDescription][] {
  const fields = Object.entries(kindIn(item, 'fields')?.fields ?? {});
  const isFlat = (field: SchemaDescription): boolean =>
    isSingle(field) || field.takes.every((it) => it.kind === 'list' && placesOf(it).length > 0);
  return item.takes.length === 1 && fields.every(([, each]) => isFlat(each)) ? fields : [];
}

/** A tuple's places, a tick for each id, or items to add, copy and take out. */
export function List({ kind, Part, ...props }: GroupProps<'list'>): ReactNode {
  const { label, path, required, value, onChange } = props;
  const { isCommon } = use(GuideContext);
  const items = itemsOf(value);
  const choices = useChoices(kind.items, path);
  const places = placesOf(kind);
  const newest = useRef<HTMLDivElement>(null);
  const isGrowing = useRef(false);
  useLayoutEffect(() => {
    const first = isGrowing.current && newest.current?.querySelector<HTMLElement>('input, select');
    isGrowing.current = false;
    if (first) first.focus();
    if (first instanceof HTMLInputElement) first.select();
  }, [items.length]);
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
        // All the places may be typed in one, as a hint shows them.
        const typed = typeof item === 'string' && isBracketed(item) ? itemsTyped(item) : [];
        const next =
          places.length > 1 && typed.length === places.length
            ? places.map(({ takes }, place) => valueTyped(takes, typed[place] ?? ''))
            : all.with(at, item);
        change(places.length && next.every((each) => each === undefined) ? [] : next);
      }}
    />
  );

  if (places.length) {
    const all = places.map((_, at) => items[at]);
    const isRow = places.every((each) => kindIn(each, 'number') && isSingle(each) && !each.about);
    const row = places.some((each) => each.label) ? 'cells' : 'cells numbered';
    return (
      <Group {...props} required whole={isRow}>
        <div className={isRow ? row : 'form'}>{places.map((each, at) => part(each, at, all))}</div>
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
  const columns = columnsOf(kind.items);
  // A field that is folded away, or has parts, shows its own hint.
  const hinted = columns.filter(
    ([name, each]) => each.about && isSingle(each) && (isCommon?.([...path, 0, name]) ?? true),
  );
  const isFull = items.length >= (kind.most ?? Infinity);
  const add = (item: unknown): void => {
    isGrowing.current = true;
    change([...items, item]);
  };
  return (
    <Group {...props} whole={columns.length > 0}>
      {items.map((item, at) => (
        <div
          className={columns.length ? 'entry tabled' : 'entry'}
          key={at}
          ref={at === items.length - 1 ? newest : null}
        >
          {part(kind.items, at, items)}
          {columns.length > 0 && (
            <Button
              aria-label={`Copy ${label} ${at + 1}`}
              disabled={isFull}
              onClick={() => add(item)}
            >
              Copy
            </Button>
          )}
          <IconButton
            icon="close"
            label={`Take out ${label} ${at + 1}`}
            onClick={() => change(items.toSpliced(at, 1))}
          />
        </div>
      ))}
      <Button disabled={isFull} onClick={() => add(blankOf(kind.items))}>
        Add to {label.toLowerCase()}
      </Button>
      {items.length > 0 &&
        hinted.map(([name, each]) => (
          <Notes key={name} hint={`${labelOf(name, each)}: ${each.about}`} />
        ))}
    </Group>
  );
}
