import { messageOf } from 'enfilade/event-log';
import { Branch } from '../command/branch.ts';
import type { Listed, BranchStore } from '../command/branch-store.ts';
import { vesselsOf } from '../map/board.ts';
import type { Opened } from '../opening/opened.ts';
import type { Story } from '../story/chronicle.ts';
import { eventBehind, type Lost } from '../story/past.ts';
import type { Place } from './address.ts';

/** All that the page shows of one battle at one moment. */
export interface View {
  readonly story: Story;
  /** Absent while the original is shown. */
  readonly branch: Branch | undefined;
  readonly branches: readonly Listed[];
  readonly position: number;
  /** The event that is asked about. */
  readonly event: number | undefined;
  readonly ship: string | undefined;
  readonly playing: boolean;
  readonly ownDice: boolean;
  /** A word to the user about what has just happened. */
  readonly remark: string | undefined;
}

const UNKEPT =
  'This browser will not keep the branch, so a reload would lose it. Download it before you leave.';

/** One open battle and its branches, and all that the user can do with them. It draws nothing. */
export class Session {
  view: View;
  readonly #store: BranchStore;
  readonly #listeners = new Set<() => void>();
  /** Branches that the browser would not keep. */
  readonly #unkept = new Map<number, Branch>();

  constructor(
    readonly opened: Opened,
    store: BranchStore,
  ) {
    const { story } = opened;
    this.#store = store;
    this.view = {
      story,
      branch: undefined,
      branches: store.list(),
      position: 0,
      event: undefined,
      ship: vesselsOf(story.replay.at(0))[0]?.id,
      playing: false,
      ownDice: story.replay.terms.dice.table !== undefined,
      remark: undefined,
    };
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  get place(): Place {
    const { story, branch, position, event, ship } = this.view;
    // The end of a branch moves on with each order, so it goes without a number.
    const isLatest = branch && position === story.chronicle.length && event === undefined;
    return { branch: branch?.id, at: isLatest ? undefined : position, event, ship };
  }

  get hasUnkeptWork(): boolean {
    return this.#unkept.size > 0;
  }

  /** Goes as near to a place as there is one. */
  go({ branch, at, event, ship }: Place): void {
    if (branch !== this.view.branch?.id) this.show(branch);
    this.seek(at ?? (this.view.branch ? Infinity : 0));
    if (vesselsOf(this.view.story.replay.at(0)).some(({ id }) => id === ship)) this.choose(ship);
    if (event && event <= this.view.story.replay.lastEvent()) {
      if (at === undefined) this.ask(event);
      else this.#set({ event });
    }
  }

  seek(position: number): void {
    const within = Math.max(0, Math.min(position, this.view.story.chronicle.length));
    this.#set({ position: within, event: undefined, playing: false });
  }

  togglePlay(): void {
    const { playing, position, story } = this.view;
    if (playing) return this.#set({ playing: false });
    if (position === story.chronicle.length) this.seek(0);
    this.playOn();
  }

  /** One step of play, which stops at the end. */
  playOn(): void {
    const { length } = this.view.story.chronicle;
    const position = Math.min(length, this.view.position + 1);
    this.#set({ position, event: undefined, playing: position < length });
  }

  /** Asks why an event happened, and shows the battle as its command left it. */
  ask(event: number | undefined): void {
    if (event === undefined) return this.#set({ event });
    this.#set({ event, position: this.view.story.replay.event(event).command.n, playing: false });
  }

  /** Asks what took something from a ship. The position stays, so its sheet does too. */
  askAbout(ship: string, lost: Lost): void {
    const event = eventBehind(this.view.story.chronicle.pastOf(ship, this.view.position), lost);
    const remark =
      event === undefined ? `No event took that: ${ship} began the battle so.` : undefined;
    this.#set({ event, remark, playing: false });
  }

  choose(ship: string | undefined): void {
    this.#set({ ship });
  }

  rollOwnDice(ownDice: boolean): void {
    this.#set({ ownDice });
  }

  dismiss(): void {
    this.#set({ remark: undefined });
  }

  /** Starts a branch at the position shown. */
  takeCommand(): void {
    const { branch, position } = this.view;
    const kept = branch?.keptUpTo(position) ?? { shared: position, from: position, tail: '' };
    const id = (this.#listed().at(-1)?.id ?? 0) + 1;
    this.#trying(() => this.#keep(new Branch(id, this.opened.story, kept)));
  }

  /** Does something in the branch, and keeps what comes of it. */
  play(act: (branch: Branch) => void): void {
    const { branch } = this.view;
    if (!branch) return;
    this.#trying(() => {
      act(branch);
      this.#keep(branch);
    });
  }

  /** Shows a branch, or else the original at the point where the branch left it. */
  show(id: number | undefined): void {
    const { story } = this.opened;
    const from = Math.min(
      this.view.branch?.kept.shared ?? this.view.position,
      story.chronicle.length,
    );
    this.#set({ story, branch: undefined, position: from, event: undefined, playing: false });
    if (id === undefined) return;
    this.#trying(() => {
      const kept = this.#store.take(id);
      const branch = this.#unkept.get(id) ?? (kept && new Branch(id, story, kept));
      if (branch) this.#enter(branch);
      else
        this.#set({
          remark: `This browser holds no branch ${id} of this battle, so here is the original.`,
        });
    });
  }

  discard(): void {
    const id = this.view.branch?.id;
    if (id === undefined) return;
    this.#store.remove(id);
    this.#unkept.delete(id);
    this.show(undefined);
    this.#set({ branches: this.#listed() });
  }

  /** Another tab has written to the browser's storage. Neither may undo the other's orders unseen. */
  heed(key: string | null): void {
    const id = this.view.branch?.id;
    if (id !== undefined && key === this.#store.keyOf(id)) this.show(id);
    this.#set({ branches: this.#listed() });
  }

  #listed(): Listed[] {
    const kept = this.#store.list().filter(({ id }) => !this.#unkept.has(id));
    return [...kept, ...this.#unkept.values()].sort((one, other) => one.id - other.id);
  }

  #keep(branch: Branch): void {
    const isKept = this.#store.put(branch.id, branch.kept);
    if (isKept) this.#unkept.delete(branch.id);
    else this.#unkept.set(branch.id, branch);
    this.#enter(branch);
    this.#set({ remark: isKept ? undefined : UNKEPT });
  }

  #enter(branch: Branch): void {
    const { story } = branch;
    const position = story.chronicle.length;
    if (branch.waiting) this.rollOwnDice(true);
    this.#set({
      story,
      branch,
      branches: this.#listed(),
      position,
      event: undefined,
      playing: false,
    });
  }

  #trying(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.#set({ remark: messageOf(error) });
    }
  }

  #set(changes: Partial<View>): void {
    this.view = { ...this.view, ...changes };
    for (const listener of this.#listeners) listener();
  }
}
