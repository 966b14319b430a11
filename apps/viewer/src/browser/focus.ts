/** A `ref` that focuses its element when it appears. Browsers heed `autofocus` only once in a page. */
export const takeFocus = (element: HTMLElement | null): void => element?.focus();
