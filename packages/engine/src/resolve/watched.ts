import type { View } from '../plugin/context.ts';
import type { Speaker } from './derived.ts';

const ASK = Symbol();

const getterOf = (field: keyof Speaker): PropertyDescriptor => ({
  // A rule may copy its view, as in `{ ...view }`.
  enumerable: true,
  get(this: { [ASK]: () => Speaker }) {
    return this[ASK]()[field];
  },
});

/** All watched views have the same getters, which keeps them of one shape and quick to read. */
const GETTERS = {
  sender: getterOf('sender'),
  player: getterOf('player'),
  ordered: getterOf('ordered'),
};

/** The view that derived work is given. It calls `ask` whenever it is asked whose order is being judged. */
export function watched({ sender, player, ordered, ...rest }: View, ask: () => Speaker): View {
  return Object.defineProperties({ [ASK]: ask, ...rest }, GETTERS);
}
