/** Whether a value is a list or a set of fields, and so has other values within it. */
export const isBranch = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;
