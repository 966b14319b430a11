import { useRef } from 'preact/compat';
import { useWindowEvent } from '../browser/use-window-event.ts';

/** Steps further back than this are forgotten. */
const MOST_STEPS = 500;

type Way = 'undo' | 'redo';

/** The states that undo and redo lead to, the nearest last. */
export type Steps<State> = Record<Way, State[]>;

export interface Undoing {
  /** Each is absent while there is nothing to undo or redo. */
  readonly steps: Readonly<Record<Way, (() => void) | undefined>>;
  /** For the element that holds the fields, so that all that is typed in one is a single step. */
  readonly watch: { onInputCapture(input: Event): void; onBlur(): void };
}

function wayOf(press: KeyboardEvent): Way | undefined {
  const { key, ctrlKey, metaKey, shiftKey, altKey, target } = press;
  if (!(ctrlKey || metaKey) || altKey) return undefined;
  // Text that is not yet part of the state is the browser's to undo.
  if (target instanceof HTMLInputElement && target.matches('[data-aside]') && target.value)
    return undefined;
  if (key.toLowerCase() === 'z') return shiftKey ? 'redo' : 'undo';
  return key.toLowerCase() === 'y' && ctrlKey ? 'redo' : undefined;
}

/** Undo and redo, also by the usual keys. Call `mark` before each change to `state`. */
export function useUndo<State>(
  kept: Steps<State>,
  state: State,
  restore: (state: State) => void,
): Undoing & { mark(): void } {
  const typing = useRef<{ now?: EventTarget | undefined; last?: EventTarget | undefined }>({});
  const step = (way: Way, back: Way): (() => void) | undefined =>
    kept[way].length
      ? () => {
          typing.current = {};
          kept[back].push(state);
          for (const earlier of kept[way].splice(-1)) restore(earlier);
        }
      : undefined;
  const steps = { undo: step('undo', 'redo'), redo: step('redo', 'undo') };
  useWindowEvent('keydown', (press) => {
    const way = wayOf(press);
    if (!way) return;
    press.preventDefault();
    steps[way]?.();
  });

  return {
    steps,
    watch: {
      onInputCapture({ target }) {
        const isText = target instanceof HTMLInputElement && target.type === 'text';
        typing.current.now = isText ? target : undefined;
      },
      onBlur: () => void (typing.current = {}),
    },
    mark() {
      const { now, last } = typing.current;
      typing.current = { last: now };
      if (!now || now !== last) kept.undo = [...kept.undo.slice(1 - MOST_STEPS), state];
      kept.redo = [];
    },
  };
}
