import { HOST_LIMITS } from './limits.ts';
import type { Room } from './room.ts';

/** The rooms that a host holds. One that nobody uses may be dropped, and is then read again. */
export class Rooms {
  readonly #held = new Map<string, { readonly room: Room; users: number }>();
  /** The longest idle first. */
  readonly #idle = new Set<string>();

  constructor(private readonly open: (id: string) => Room) {}

  get(id: string): Room | undefined {
    return this.#held.get(id)?.room;
  }

  /** The rooms that are in use: that of one battle, or all. */
  inUse(id?: string): Room[] {
    const held = id === undefined ? [...this.#held.values()] : [this.#held.get(id)];
    return held.flatMap((each) => (each?.users ? each.room : []));
  }

  /** Keeps a room in memory until `leave` is called. */
  enter(id: string): { readonly room: Room; readonly leave: () => void } {
    const held = this.#held.get(id) ?? { room: this.open(id), users: 0 };
    this.#held.set(id, held);
    this.#idle.delete(id);
    held.users++;
    return { room: held.room, leave: () => void (--held.users || this.#rest(id)) };
  }

  #rest(id: string): void {
    for (const oldest of this.#idle.add(id)) {
      if (this.#idle.size <= HOST_LIMITS.idleBattles) return;
      this.#idle.delete(oldest);
      this.#held.delete(oldest);
    }
  }
}
