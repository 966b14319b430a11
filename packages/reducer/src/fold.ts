import { messageOf, type Data, type LoggedEvent } from 'enfilade/event-log';
import { freeze, Immer } from 'immer';
import { among } from './by-id.ts';
import { copy } from './copy.ts';
import { freezeNew } from './freeze-new.ts';

/** A battle's state: each slice under its id. */
export type Slices = Readonly<Record<string, object>>;

/** State on its way from one command to the next. */
export type WorkingSlices = Record<string, object>;

/** How one type of event changes a slice, written as if the slice could be changed in place. */
export interface Reducer {
  readonly event: string;
  reduce(draft: object, data: Data, n: number): void;
  /** Whether it keeps nothing of the payload but text and numbers, and so needs no copy of it. */
  readonly peeks?: boolean | undefined;
}

/** A part of the state, which only its own reducers write. */
export interface Slice {
  readonly id: string;
  initial(setup: Data): object;
  readonly reducers: readonly Reducer[];
}

/** The events that a setup stands for. They are folded, and never logged. */
type Opening = (setup: Data) => readonly { readonly type: string; readonly data: object }[];

type Folded = Pick<LoggedEvent, 'n' | 'type' | 'data'>;

/** Is told of each slice that is about to change in place. A slice's `place` is its number in the fold. */
interface Watcher {
  noteFirstChange(place: number, id: string, slice: object): void;
  /** Gives the slice, unless this is its first change. */
  noteChange(place: number): object | undefined;
}

/** A reducer threw. */
export class ReducerError extends Error {
  override readonly name = 'ReducerError';
  readonly slice: string;

  constructor(slice: string, doing: string, cause: unknown) {
    super(`the state "${slice}" could not ${doing}: ${messageOf(cause)}`, { cause });
    this.slice = slice;
  }
}

interface BoundReducer extends Reducer {
  readonly slice: string;
  readonly place: number;
}

const NONE: readonly BoundReducer[] = [];

/** Folds events into slices: through immer in live play, and in place where no one is watching. */
export class Fold {
  readonly #immer = new Immer({ autoFreeze: false });
  readonly #slices: readonly Slice[];
  readonly #reducers = Object.create(null) as Record<string, BoundReducer[]>;
  readonly #opening: Opening;

  constructor(slices: readonly Slice[], opening: Opening = () => []) {
    this.#opening = opening;
    this.#slices = slices;
    for (const [place, { id, reducers }] of slices.entries()) {
      for (const { event, reduce, peeks } of reducers) {
        (this.#reducers[event] ??= []).push({ event, reduce, peeks, slice: id, place });
      }
    }
  }

  initial(setup: Data): Slices {
    const slices: WorkingSlices = {};
    for (const slice of this.#slices) {
      try {
        slices[slice.id] = copy(slice.initial(setup));
      } catch (cause) {
        throw new ReducerError(slice.id, 'be set up', cause);
      }
    }
    for (const { type, data } of this.#opening(setup)) {
      this.applyInPlace(slices, { n: 0, type, data: data as Data });
    }
    return freeze(slices, true);
  }

  /** Replaces each slice that the event changes with a successor, which is frozen if it is to be kept. */
  apply(slices: WorkingSlices, event: LoggedEvent, kept = true): void {
    for (const reducer of this.#reducers[event.type] ?? NONE) {
      const before = slices[reducer.slice] as object;
      const after = among('drafts', () =>
        this.#immer.produce(before, (draft) => reduce(reducer, draft, event)),
      );
      if (kept && after !== before) freezeNew(after, before);
      slices[reducer.slice] = after;
    }
  }

  /** Changes the slices themselves. Each must be a private copy, or one of `shared`, which is copied first. */
  applyInPlace(slices: WorkingSlices, event: Folded, shared?: Slices, watcher?: Watcher): void {
    for (const reducer of this.#reducers[event.type] ?? NONE) {
      let slice = watcher?.noteChange(reducer.place);
      if (slice === undefined) {
        slice = slices[reducer.slice] as object;
        if (slice === shared?.[reducer.slice]) slice = slices[reducer.slice] = copy(slice);
        watcher?.noteFirstChange(reducer.place, reducer.slice, slice);
      }
      reduce(reducer, slice, event);
    }
  }
}

function reduce(reducer: BoundReducer, draft: object, event: Folded): void {
  try {
    reducer.reduce(draft, reducer.peeks ? event.data : copy(event.data), event.n);
  } catch (cause) {
    throw new ReducerError(reducer.slice, `take the event "${event.type}"`, cause);
  }
}
