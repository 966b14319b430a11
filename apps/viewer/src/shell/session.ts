import type { AskCaptain } from '#internal/captains';
import { isFighting, playerOf } from 'enfilade/combat';
import type { Live } from 'enfilade/engine';
import { messageOf } from 'enfilade/event-log';
import { Branch } from '../command/branch.ts';
import type { ListedBranch, BranchStore } from '../command/branch-store.ts';
import { Captains, type CaptainStatus } from '../command/captains.ts';
import type { Game } from '../command/game.ts';
import { failureIn, seatAt, type PageSeat } from '../command/seat.ts';
import { takingBack } from '../command/take-back.ts';
import { vesselsOf } from '../map/board.ts';
import type { Opened } from '../opening/opened.ts';
import { storyOf } from '../story/story.ts';
import { askInWorker } from '../worker/use-workers.ts';
import type { PlaceInBattle } from './address.ts';
import { Playback, type Moment } from './playback.ts';

/** All that the page shows of one battle at one moment. */
interface Shown extends Moment {
  /** Absent while the original is shown. */
  readonly branch: Branch | undefined;
  readonly branches: readonly ListedBranch[];
  /** Present where orders can be given. `story` is then that of its view. */
  readonly seat?: PageSeat | undefined;
  /** The kind of order whose form is shown first. */
  readonly opensOn?: string | undefined;
  readonly captains: CaptainStatus;
}

const UNSAVED =
  'This browser will not keep the branch, so a reload would lose it. Download it before you leave: in a game, as the referee.';

/** One open battle and its branches, and all that the user can do with them. It draws nothing. */
export class Session extends Playback<Shown> {
  readonly #store: BranchStore;
  readonly #captains: Captains;

  constructor(
    readonly opened: Opened,
    store: BranchStore,
    ask: AskCaptain = askInWorker,
  ) {
    super({
      story: opened.story,
      branch: undefined,
      branches: store.list(),
      position: 0,
      event: undefined,
      ship: vesselsOf(opened.story.replay.at(0))[0]?.id,
      playing: false,
      captains: {},
      remark: undefined,
    });
    this.#store = store;
    this.#captains = new Captains(
      {
        branch: () => this.view.branch,
        // A user at an earlier point stays there.
        changed: () =>
          this.change(() => undefined, this.view.position < this.view.story.index.length),
        tell: (captains) => this.set({ captains }),
      },
      ask,
    );
  }

  get place(): PlaceInBattle {
    const { story, branch, position, event, ship } = this.view;
    // The end of a branch moves on with each order, so it goes without a number.
    const isLatest = branch && position === story.index.length && event === undefined;
    return { branch: branch?.id, at: isLatest ? undefined : position, event, ship };
  }

  get hasUnsavedWork(): boolean {
    return this.#store.storage.hasUnsaved;
  }

  /** Goes to a place, or as near to it as this battle allows. */
  go({ branch, at, event, ship }: PlaceInBattle): void {
    if (branch !== this.view.branch?.id) this.show(branch);
    this.seek(at ?? (this.view.branch ? Infinity : 0));
    if (vesselsOf(this.view.story.replay.state).some(({ id }) => id === ship)) this.choose(ship);
    if (event && event <= this.view.story.replay.lastEvent()) {
      if (at === undefined) this.ask(event);
      else this.set({ event });
    }
  }

  retryCaptains(): void {
    void this.#captains.retry();
  }

  /** Starts a branch at the position shown. */
  takeCommand(prepare?: (branch: Branch) => void): void {
    const { branch, position } = this.view;
    const kept = branch?.keptUpTo(position) ?? { shared: position, from: position, tail: '' };
    const id = (this.#store.list().at(-1)?.id ?? 0) + 1;
    this.#reportingErrors(() => {
      const begun = new Branch(id, this.opened.story, kept);
      prepare?.(begun);
      this.#keep(begun);
    });
  }

  /** The branch that a game would be played in. None, if it would start a new one at the position shown. */
  get playedOn(): Branch | undefined {
    const { branch, position, story } = this.view;
    // A side that is shown an earlier point is still in its game.
    return branch?.side !== undefined || position === story.index.length ? branch : undefined;
  }

  /** Starts a game at the position shown, or changes who plays the one that goes on. */
  playAs(game: Game): void {
    const seat = (branch: Branch): void => (branch.game ? branch.reseat(game) : branch.begin(game));
    this.set({ opensOn: undefined });
    if (this.playedOn) this.change(seat);
    else this.takeCommand(seat);
    this.retryCaptains();
  }

  /** Takes the referee's seat in the branch shown, or else in a new one. */
  referee(opensOn?: string): void {
    this.set({ opensOn });
    if (this.view.branch) this.change((branch) => branch.reseat(undefined));
    else this.takeCommand();
    this.retryCaptains();
  }

  /** Shows a seat at a battle that is kept elsewhere, as it now stands. A user at an earlier point stays there. */
  showSeat(seat: PageSeat): void {
    const { story: told, position, seat: before } = this.view;
    // The index grows in place, so its length comes first.
    const isAtEnd = !before || position === told.index.length;
    const story = storyOf(seat.view, told.index);
    this.set({
      story,
      seat,
      ...(isAtEnd && { position: story.index.length }),
      ...(!before && this.#ownShip(seat.view)),
    });
  }

  /** Does something in the branch, and keeps what comes of it. */
  change(act: (branch: Branch) => void, stay = false): void {
    const { branch } = this.view;
    if (!branch) return;
    this.#reportingErrors(() => {
      act(branch);
      this.#keep(branch, stay);
    });
  }

  /** Shows a branch, or else the original at the point where the branch left it. */
  show(id: number | undefined): void {
    const { story } = this.opened;
    const from = Math.min(this.view.branch?.kept.shared ?? this.view.position, story.index.length);
    this.set({
      story,
      branch: undefined,
      seat: undefined,
      position: from,
      event: undefined,
      playing: false,
    });
    if (id === undefined) return;
    this.#reportingErrors(() => {
      const kept = this.#store.read(id);
      if (kept) this.#enter(new Branch(id, story, kept), false);
      else
        this.set({
          remark: `This browser holds no branch ${id} of this battle, so here is the original.`,
        });
    });
  }

  discard(): void {
    const id = this.view.branch?.id;
    if (id === undefined) return;
    this.#store.remove(id);
    this.show(undefined);
    this.set({ branches: this.#store.list() });
  }

  /** Another tab has written to the browser's storage. Its orders are shown here, so that this tab does not write over them. */
  reread(key: string | null): void {
    const id = this.view.branch?.id;
    if (id !== undefined && key === this.#store.keyOf(id)) this.show(id);
    this.#store.reread(key);
    this.set({ branches: this.#store.list() });
  }

  #keep(branch: Branch, stay = false): void {
    branch.moveOn();
    const isKept = this.#store.write(branch.id, branch.kept);
    this.#enter(branch, stay);
    this.set({ remark: isKept ? undefined : UNSAVED });
  }

  #enter(branch: Branch, stay: boolean): void {
    const { story } = branch;
    const isNewBranch = branch !== this.view.branch;
    const isNewView = story.replay !== this.view.story.replay;
    const end = { position: story.index.length, event: undefined, playing: false };
    this.set({
      story,
      branch,
      seat: this.#seatAt(branch),
      branches: this.#store.list(),
      ...(isNewView && this.#ownShip(branch.view)),
      ...((isNewView || !stay) && end),
    });
    // A captain that failed in another branch gets a new try in this one.
    void (isNewBranch ? this.#captains.retry() : this.#captains.play());
  }

  /** The seat of whoever has the screen. */
  #seatAt(branch: Branch): PageSeat {
    const { id, view, sitting } = branch;
    return seatAt(view, {
      drafts: this.#store.draftsOf(id, sitting),
      takeBack: takingBack(branch),
      run: async (request) => {
        const failure = failureIn(await request());
        if (!failure) this.change(() => undefined);
        return failure;
      },
    });
  }

  /** Chooses one of a seat's ships, unless one is chosen already. */
  #ownShip({ state, sender, playedBy }: Live): Partial<Shown> {
    const own = vesselsOf(state)
      .filter((each) => each.side === sender && isFighting(each))
      .filter((each) => playedBy === undefined || playerOf(each) === playedBy);
    return !own.length || own.some(({ id }) => id === this.view.ship) ? {} : { ship: own[0]?.id };
  }

  #reportingErrors(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.set({ remark: messageOf(error) });
    }
  }
}
