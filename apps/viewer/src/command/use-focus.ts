import { useLayoutEffect, useRef, type RefObject } from 'preact/compat';

/** The second click of a double click, or a key held down, would give an order that nobody meant. */
export const ONCE = {
  onClickCapture(click: MouseEvent): void {
    if (click.detail < 2 || !(click.target as Element).closest('button:not([data-repeats])'))
      return;
    click.preventDefault();
    click.stopPropagation();
  },
  onKeyDownCapture(key: KeyboardEvent): void {
    if (key.repeat && key.key === 'Enter') key.preventDefault();
  },
};

/** When the focused control disappears, moves the focus to the next useful one, or to whose move it is. */
export function useHeldFocus(): RefObject<HTMLDivElement | null> {
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const { activeElement: focused, body } = document;
    if (focused !== body && !focused?.matches('.whose')) return;
    const find = (selector: string): HTMLElement | null | undefined =>
      panel.current?.querySelector(selector);
    (find('[data-wanted]') ?? find('.whose'))?.focus({ preventScroll: true });
  });
  return panel;
}
