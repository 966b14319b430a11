import type { Hook } from '../plugin/hooks.ts';
import type { Reading } from '../plugin/topics.ts';
import type { Module } from './module.ts';

/** A hook, and whose it is. */
export interface BoundHook extends Hook {
  readonly module: Module;
}

/** A reaction that is shown one type of event: as it is, or read as a topic. */
export interface Listener {
  readonly hook: BoundHook;
  readonly reading?: Reading;
}

/** Vetoes on orders are under `vet`, since an order and a check may share an id. */
export type HookSlot = Hook['kind'] | 'vet';

/** The hooks on one id, by slot. */
export type Hooks = Readonly<Record<HookSlot, readonly BoundHook[]>>;

const NONE: readonly never[] = [];
const NO_HOOKS: Hooks = {
  handle: NONE,
  vet: NONE,
  veto: NONE,
  guard: NONE,
  modify: NONE,
  answer: NONE,
  provide: NONE,
  replace: NONE,
  react: NONE,
  when: NONE,
  during: NONE,
};

export const HOOK_SLOTS = /* @__PURE__ */ Object.keys(NO_HOOKS) as HookSlot[];

function append<Item>(lists: Map<string, Item[]>, key: string, item: Item): void {
  if (!lists.get(key)?.push(item)) lists.set(key, [item]);
}

/** Finds the hooks on a token. They come out in the order in which they were added. */
export class HookIndex {
  readonly #hooks = new Map<string, Hooks>();
  readonly #listeners = new Map<string, Listener[]>();

  add(hook: BoundHook, readings: readonly Reading[]): void {
    for (const { kind, id } of hook.targets) {
      const slot = hook.kind === 'veto' && kind === 'order' ? 'vet' : hook.kind;
      const earlier = this.on(id);
      this.#hooks.set(id, { ...earlier, [slot]: [...earlier[slot], hook] });
      if (kind === 'event' && slot !== 'guard') append(this.#listeners, id, { hook });
      if (kind !== 'topic') continue;
      for (const reading of readings) {
        if (reading.topic.id === id) append(this.#listeners, reading.event, { hook, reading });
      }
    }
  }

  on(id: string): Hooks {
    return this.#hooks.get(id) ?? NO_HOOKS;
  }

  listeners(event: string): readonly Listener[] {
    return this.#listeners.get(event) ?? NONE;
  }
}
