/** The usual ways for a query's answers to combine. Each is given them in load order. */
export const combine = {
  /** The answer of the module loaded first, which is the ruleset's if it has one. */
  first: <Answer>(answers: readonly Answer[]): Answer | undefined => answers[0],
  /** The answer of the module loaded last, so that an optional rule overrules the ruleset. */
  last: <Answer>(answers: readonly Answer[]): Answer | undefined => answers.at(-1),
  sum: (answers: readonly number[]): number => answers.reduce((sum, each) => sum + each, 0),
  /** Whether any module says so. */
  any: (answers: readonly boolean[]): boolean => answers.includes(true),
  /** Every module's items, in one list. */
  list: <Item>(answers: readonly (readonly Item[])[]): Item[] => {
    // `flat` and `concat` take several times as long.
    const items: Item[] = [];
    for (const answer of answers) {
      for (const item of Array.isArray(answer) ? answer : [answer]) items.push(item);
    }
    return items;
  },
  /** Every module's fields, in one object. Of two with one name, the later stands. */
  merge: <Fields extends object>(answers: readonly Fields[]): Fields =>
    Object.assign({}, ...answers),
};
