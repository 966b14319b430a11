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

/**
 * Gives the focus to the first useful control when a `player` takes the screen. When the focused
 * control disappears, moves it to the next useful one, or to whose move it is.
 */
export function useHeldFocus(player: string | undefined): RefObject<HTMLDivElement | null> {
  const panel = useRef<HTMLDivElement>(null);
  const find = (selector: string): HTMLElement | null | undefined =>
    panel.current?.closest('main')?.querySelector(selector);
  useLayoutEffect(() => {
    if (player === undefined || document.activeElement?.closest('.tabs')) return;
    // Under a finger, a field would bring up the keyboard over the map.
    const field =
      !matchMedia('(pointer: coarse)').matches && find('.order-form :is(input, select)');
    (field || find('.whose'))?.focus({ preventScroll: true });
  }, [player]);
  useLayoutEffect(() => {
    const { activeElement: focused, body } = document;
    if (focused !== body && !focused?.matches('.whose')) return;
    const wanted = find('[data-wanted]');
    (wanted ?? find('.whose'))?.focus({ preventScroll: !wanted });
  });
  return panel;
}
