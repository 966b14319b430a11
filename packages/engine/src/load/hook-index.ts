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
  readonly reading?: Reading | undefined;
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

/** All that a command needs to know of one id. */
export interface Wiring extends Hooks {
  readonly id: string;
  /** The reactions that are shown an event of this type. */
  readonly listeners: readonly Listener[];
  /** The usual procedure of a step. Its owner's fallback gives way to any other. */
  readonly provider: BoundHook | undefined;
}

type OpenWiring = { -readonly [Key in keyof Wiring]: Wiring[Key] };

/** Finds the hooks on a token. They come out in the order in which they were added. */
export class HookIndex {
  readonly #byId: Record<string, OpenWiring> = Object.create(null);

  add(hook: BoundHook, readings: readonly Reading[]): void {
    const listen = (event: string, reading?: Reading): unknown =>
      (this.on(event).listeners = [...this.on(event).listeners, { hook, reading }]);
    for (const { kind, id } of hook.targets) {
      const slot = hook.kind === 'veto' && kind === 'order' ? 'vet' : hook.kind;
      const wiring = this.on(id);
      wiring[slot] = [...wiring[slot], hook];
      wiring.provider = wiring.provide.find(({ fallback }) => !fallback) ?? wiring.provide[0];
      if (kind === 'event' && slot !== 'guard') listen(id);
      if (kind !== 'topic') continue;
      for (const reading of readings) if (reading.topic.id === id) listen(reading.event, reading);
    }
  }

  on(id: string): OpenWiring {
    return (this.#byId[id] ??= { id, listeners: NONE, provider: undefined, ...NO_HOOKS });
  }
}
