import { playedAs } from '#internal/engine';
import {
  endingAmong,
  isOver,
  nameOfSeat,
  seatsAwaited,
  whoseMove,
  type SideSeat,
} from 'enfilade/combat';
import {
  freshSeed,
  loadBattle,
  type Battle,
  type ForkOptions,
  type SideView,
} from 'enfilade/engine';
import { rules } from '../at-hand.ts';
import { storyOf, type Story } from '../story/story.ts';
import type { SavedBranch } from './branch-store.ts';
import { peopleIn, seatNamed, type Game } from './game.ts';
import { throwFor } from './seat.ts';

/** A battle that the player has taken over. It is a copy, so the original never changes. */
export class Branch {
  battle: Battle;
  game: Game | undefined;
  /** Who played last, which a visit to the referee's seat does not change. */
  players: Game | undefined;
  /** Whether the screen is hidden until the next player has it. */
  covered = false;
  readonly from: number;
  readonly #shared: number;
  /** By side or player, and under `undefined` the referee's. */
  readonly #stories = new Map<string | undefined, Story>();
  #atScreen: string | undefined;
  /** The log's length when the screen went back to somebody who is ready. */
  #handedBackAt: number | undefined;
  /** The log's length when the screen last changed hands, and the time before. */
  #handedOverAt: readonly [before: number, last: number];

  constructor(
    readonly id: number,
    original: Story,
    { shared, from, tail, game, players = game, sitting }: SavedBranch,
  ) {
    const log = original.replay.log.upTo(shared);
    this.battle = loadBattle(tail ? log.text() + tail : log, { rules });
    this.#stories.set(undefined, storyOf(this.battle, original.index.upTo(shared)));
    this.from = from;
    this.game = game;
    this.players = players;
    this.#shared = shared;
    this.#handedOverAt = [0, this.battle.log.length];
    this.handTo(sitting);
  }

  get kept(): SavedBranch {
    const { battle, from, game, players } = this;
    return { ...this.keptUpTo(battle.log.length), from, game, players, sitting: this.#atScreen };
  }

  /** The side or the player that has the screen. None is for the referee, and once a game is over. */
  get sitting(): string | undefined {
    return this.game && !isOver(this.battle.state) ? this.#atScreen : undefined;
  }

  /** The battle as whoever has the screen sees it. */
  get view(): Battle | SideView {
    const { battle, sitting } = this;
    return sitting === undefined ? battle : playedAs(battle, seatNamed(battle.state, sitting));
  }

  /** The side whose view is shown. */
  get side(): string | undefined {
    return this.view.sender;
  }

  /** The sides and the players that people play, in a game. */
  get people(): string[] {
    return this.game ? peopleIn(this.game, this.battle.state) : [];
  }

  /** No roll up to this entry is taken back, since that would tell of a friend's secret orders. */
  get settled(): number {
    return this.people.length > 1 ? this.#handedOverAt[0] : 0;
  }

  /** The battle as it may be shown now. */
  get story(): Story {
    const { view, sitting } = this;
    const told = this.#stories.get(sitting);
    if (told?.replay === view && told.index.length === view.log.length) return told;
    const story = storyOf(view, told?.index);
    this.#stories.set(sitting, story);
    return story;
  }

  /** This branch as far as a position, to start another from. */
  keptUpTo(position: number): SavedBranch {
    const shared = Math.min(position, this.#shared);
    return { shared, from: position, tail: this.battle.log.upTo(position).text(shared + 1) };
  }

  /** Changes the dice, the questions or the rules from here on. The log says so, and so keeps it. */
  amend(changes: ForkOptions): void {
    this.battle = this.battle.fork(changes);
  }

  /** Starts a game with dice that nobody has seen, a way to win, and the defender's choices. */
  begin(game: Game): void {
    const seed = this.battle.terms.dice.seed === undefined ? undefined : freshSeed();
    this.amend({
      seed,
      ask: this.battle.rulebook.purposes('choices'),
      rules: endingAmong(rules, this.battle),
    });
    this.reseat(game);
  }

  /** Changes who plays. With no game, the referee does. */
  reseat(game: Game | undefined): void {
    this.game = game;
    this.players = game ?? this.players;
    this.handTo(this.people.find((name) => name === this.#atScreen));
  }

  handTo(name: string | undefined): void {
    this.#atScreen = name;
    this.#handedBackAt = undefined;
    this.#handedOverAt = [this.#handedOverAt[1], this.battle.log.length];
    // Players of one side have no secrets from each other.
    const sides = this.people.map((each) => seatNamed(this.battle.state, each).side);
    this.covered = new Set(sides).size > 1;
  }

  /** Gives the screen to somebody who is ready, until the next move, so that they can take that back. */
  handBackTo(name: string): void {
    this.handTo(name);
    this.#handedBackAt = this.battle.log.length;
  }

  uncover(): void {
    this.covered = false;
  }

  /** In a game, throws the dice that no person is asked for, and gives the screen to whoever must move. */
  moveOn(): void {
    const { battle, game } = this;
    if (!game) return;
    const peopleAmong = (seats: readonly SideSeat[]): string[] =>
      this.people.filter((name) => seats.map(nameOfSeat).includes(name));
    for (let asks = battle.waiting()?.asks; asks?.roll; asks = battle.waiting()?.asks) {
      if (peopleAmong(whoseMove(battle)).length) break;
      const outcome = battle.answer(throwFor(asks.roll));
      if (!('events' in outcome)) throw new Error(outcome.message);
    }
    if (this.#handedBackAt === battle.log.length) return;
    const awaited = peopleAmong(seatsAwaited(battle));
    const likely = awaited.length ? awaited : this.people;
    if (likely.some((name) => name === this.#atScreen)) return;
    this.handTo(peopleAmong(whoseMove(battle))[0] ?? likely[0]);
  }
}
