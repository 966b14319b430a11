import type { LoggedEvent } from 'enfilade/event-log';
import type { CameToNothing } from './built-in.ts';
import type { AnyEventType, PayloadOf } from './events.ts';
import type { Fields, Slot } from './forms.ts';
import type { Frozen } from './frozen.ts';
import type { OrderType } from './orders.ts';
import type { AnyRule, VocabularyOf } from './rule.ts';
import type { StateRef } from './state.ts';

type Intersection<Union> = (Union extends unknown ? (each: Union) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never;

type Added<V, Id extends string> = Intersection<
  V extends Fields<Id, unknown, infer Typed> ? Typed : never
>;

type Changed<T> = { [Key in keyof T]?: undefined extends T[Key] ? T[Key] | null : T[Key] };

type NamedKeys<T> = string extends keyof T ? never : keyof T;

type Slotted<T, V> =
  '~form' extends NamedKeys<T>
    ? T extends Slot<infer Id>
      ? T & Added<V, Id>
      : T extends Slot<infer Id, 'changes'>
        ? T & Changed<Added<V, Id>>
        : T
    : T;

// Behind a condition the mapped type has no name, so an error shows its fields and not its makings.
type Each<T, V> = T extends unknown
  ? { [Key in keyof T as Exclude<Key, '~form'>]: Filled<T[Key], V> }
  : never;

/** A type with every module's fields put into its slots. */
type Filled<T, V> = T extends readonly unknown[]
  ? { readonly [At in keyof T]: Filled<T[At], V> }
  : T extends object
    ? Each<Slotted<T, V>, V>
    : T;

/** Modules chosen at run time say nothing to the compiler, so anything may be sent. */
type IfKnown<Rules, Known, Otherwise> = AnyRule extends Rules ? Otherwise : Known;

type TypedOrder<V, Name extends string> =
  V extends OrderType<Name, unknown, infer Typed> ? Typed : never;

/** The names of the orders that these modules accept. */
export type OrderName<Rules> = IfKnown<
  Rules,
  Extract<VocabularyOf<Rules>, { readonly kind: 'order'; readonly id: string }>['id'],
  string
>;

/** An order as a host writes it, with the fields that any of these modules add. */
export type OrderInput<Rules, Name extends string> = IfKnown<
  Rules,
  Filled<TypedOrder<VocabularyOf<Rules>, Name>, VocabularyOf<Rules>>,
  unknown
>;

/** The setup as a host writes it: with `combat` loaded, the `ships`. */
export type SetupInput<Rules> = IfKnown<
  Rules,
  Filled<Slot<'setup'>, VocabularyOf<Rules>>,
  Readonly<Record<string, unknown>>
>;

type ParsedOn<V, Id> =
  V extends Fields<infer On, infer Parsed, unknown> ? (On extends Id ? Parsed : never) : never;

/** The fields that these modules, or these `Fields`, put on a form, as they are read. */
type FieldsOn<Sources, Id> = Frozen<Intersection<ParsedOn<Sources | VocabularyOf<Sources>, Id>>>;

/** A slice that lists things made by the form `Id`. `Lists` gives the form of each list inside one. */
export interface FormList<Item, Id, Lists> extends StateRef<Item[]> {
  readonly '~forms': { readonly id: Id; readonly lists: Lists };
}

/** An item of a `FormList`, with the fields that these modules, or these `Fields`, give it. */
export type ItemWith<List, Sources> =
  List extends FormList<infer Item, infer Id, infer Lists>
    ? IfKnown<
        Sources,
        // The fuller lists come first, since `map` and its like go by the first.
        {
          readonly [Key in keyof Lists & keyof Item]: readonly (ItemOf<Item[Key]> &
            FieldsOn<Sources, Lists[Key]>)[];
        } & Item &
          FieldsOn<Sources, Id>,
        Item
      >
    : never;

type ItemOf<List> = List extends readonly (infer Item)[] ? Item : never;

/** A logged event of one type. */
export interface TypedEvent<Type extends string, Payload> extends LoggedEvent<Payload> {
  readonly type: Type;
}

type Logged<V> = V extends AnyEventType ? TypedEvent<V['id'], PayloadOf<V>> : never;

/** Any event that these modules log: a union that narrows on `type`. */
export type EventOf<Rules> = IfKnown<
  Rules,
  Logged<VocabularyOf<Rules> | typeof CameToNothing>,
  LoggedEvent
>;
