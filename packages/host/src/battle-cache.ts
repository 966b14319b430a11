import { HOST_LIMITS } from './limits.ts';
import type { HostedBattle } from './hosted-battle.ts';

/** The battles that a host holds in memory. One that nobody uses may be dropped, and is then read again. */
export class BattleCache {
  readonly #held = new Map<string, { readonly hosted: HostedBattle; users: number }>();
  /** The longest idle first. */
  readonly #idle = new Set<string>();

  constructor(private readonly open: (id: string) => HostedBattle) {}

  get(id: string): HostedBattle | undefined {
    return this.#held.get(id)?.hosted;
  }

  /** The battles that are in use: the one with that id, or all. */
  inUse(id?: string): HostedBattle[] {
    const held = id === undefined ? [...this.#held.values()] : [this.#held.get(id)];
    return held.flatMap((each) => (each?.users ? each.hosted : []));
  }

  /** Keeps a battle in memory until `leave` is called. */
  enter(id: string): { readonly hosted: HostedBattle; readonly leave: () => void } {
    const held = this.#held.get(id) ?? { hosted: this.open(id), users: 0 };
    this.#held.set(id, held);
    this.#idle.delete(id);
    held.users++;
    return { hosted: held.hosted, leave: () => void (--held.users || this.#markIdle(id)) };
  }

  /** Brings a battle up to date with its store, which sets its time and its captains going. */
  async load(id: string): Promise<void> {
    const { hosted, leave } = this.enter(id);
    await hosted.run(() => undefined).finally(leave);
  }

  #markIdle(id: string): void {
    for (const oldest of this.#idle.add(id)) {
      if (this.#idle.size <= HOST_LIMITS.idleBattles) return;
      this.#idle.delete(oldest);
      this.#held.delete(oldest);
    }
  }
}
