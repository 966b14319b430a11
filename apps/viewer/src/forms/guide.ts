import type { Path, Problem, SchemaDescription } from 'enfilade/engine';
import { createContext } from 'preact/compat';

/** A value to offer in a field. */
export interface Offer<Value = unknown> {
  readonly value: Value;
  /** By default, the value itself. */
  readonly label?: string | undefined;
  /** The heading to list it under, such as a ship's side. */
  readonly group?: string | undefined;
}

/** What a form is told besides its schema. */
export interface Guide {
  /** Each is shown under the field that its path leads to. */
  readonly problems?: readonly Problem[] | undefined;
  /** Values for a field. For an id, of which `refers` gives the kind, they are the only choices. */
  offers?(path: Path, refers: string | undefined): readonly Offer[] | undefined;
  /** The value in force while a field is left empty, where that is not the schema's default. */
  usual?(path: Path): unknown;
  /** Whether an optional field, or a record's key, is often wanted. The others are folded away. */
  readonly isCommon?: ((path: Path) => boolean) | undefined;
  /** The form's own fields that the caller fills in by other means. */
  readonly omit?: readonly string[] | undefined;
  /** Those that have another control besides, and so are folded away. */
  readonly fold?: readonly string[] | undefined;
  /** Whether a field's parts are shown at first. By default, those of a common field are. */
  startsOpen?(path: Path): boolean;
}

/** What each control of a form is told. */
interface FormState extends Omit<Guide, 'problems'> {
  readonly schema: SchemaDescription;
  /** The problems in words, each with the path of the field that shows it. */
  readonly mistakes: readonly Problem[];
}

export const GuideContext = createContext<FormState>({ schema: { takes: [] }, mistakes: [] });

export const isUnder = (path: Path, start: Path): boolean =>
  start.every((key, at) => `${key}` === `${path[at]}`);

/** The mistakes in a field, in words. Those of its parts count unless the parts show their own. */
export function mistakesAt({ mistakes }: FormState, path: Path, withParts: boolean): string {
  return mistakes
    .filter((each) => isUnder(each.path, path) && (withParts || each.path.length === path.length))
    .map(({ message }) => message)
    .join(' ');
}

/** What each control takes. */
export interface FieldProps {
  readonly schema: SchemaDescription;
  readonly label: string;
  readonly path: Path;
  readonly required: boolean;
  readonly value: unknown;
  /** Whether its parts are shown at first, whatever they hold. */
  readonly startsOpen?: boolean;
  onChange(value: unknown): void;
}
