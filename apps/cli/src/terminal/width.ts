import stringWidth from 'string-width';

/** Latin letters and the signs that we print, each of which takes one cell. */
const ONE_CELL_EACH = /^[ -~¡-¬¯-ɏ–—‘’“”…→−█-▏■□]*$/;

/** The cells that a text takes on the screen. Unicode's tables are slow to load, and seldom needed. */
export const widthOf = (text: string): number =>
  ONE_CELL_EACH.test(text) ? text.length : stringWidth(text);
