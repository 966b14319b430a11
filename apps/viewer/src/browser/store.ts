import { useSyncExternalStore } from 'preact/compat';

/** State that lives outside the components, and tells its listeners of each change. */
export class Store<View extends object> {
  readonly #listeners = new Set<() => void>();

  constructor(public view: View) {}

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  protected set(changes: Partial<View>): void {
    this.view = { ...this.view, ...changes };
    for (const listener of this.#listeners) listener();
  }
}

/** A store's state. The component is drawn again when it changes. */
export const useStore = <View extends object>(
  store: Pick<Store<View>, 'view' | 'subscribe'>,
): View => useSyncExternalStore(store.subscribe, () => store.view);
