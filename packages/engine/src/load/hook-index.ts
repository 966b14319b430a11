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

/** Finds the hooks on a token. They come out in the order in which they were added. */
export class HookIndex {
  // Every query and step looks here, and a bare object is quicker to look in than a map.
  readonly #hooks: Record<string, Hooks> = Object.create(null);
  readonly #listeners: Record<string, Listener[]> = Object.create(null);

  add(hook: BoundHook, readings: readonly Reading[]): void {
    for (const { kind, id } of hook.targets) {
      const slot = hook.kind === 'veto' && kind === 'order' ? 'vet' : hook.kind;
      const earlier = this.on(id);
      this.#hooks[id] = { ...earlier, [slot]: [...earlier[slot], hook] };
      if (kind === 'event' && slot !== 'guard') (this.#listeners[id] ??= []).push({ hook });
      if (kind !== 'topic') continue;
      for (const reading of readings) {
        if (reading.topic.id === id)
          (this.#listeners[reading.event] ??= []).push({ hook, reading });
      }
    }
  }

  on(id: string): Hooks {
    return this.#hooks[id] ?? NO_HOOKS;
  }

  listeners(event: string): readonly Listener[] {
    return this.#listeners[event] ?? NONE;
  }
}
