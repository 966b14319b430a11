/** `12,167`. */
export const withCommas = (count: number): string => count.toLocaleString('en-US');
