/** What becomes of built-in modules' names in one battle, where plugins have taken some. */
interface Names {
  /** The id that a token has in that battle. */
  idOf(token: { readonly kind: string; readonly id: string }): string;
  /** By what `defineFields` gave, those of its fields that are now a plugin's. */
  readonly fields: ReadonlyMap<object, readonly string[]>;
}

let current: Names | undefined;

/** A token is shared by every battle, so its `is` or `of` asks here which battle's rule is running. */
export const namesInForce = (): Names | undefined => current;

export function withNames<Result>(names: Names, work: () => Result): Result {
  const outer = current;
  current = names;
  try {
    return work();
  } finally {
    current = outer;
  }
}
