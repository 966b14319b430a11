import { Store } from '../browser/store.ts';
import type { Story } from '../story/story.ts';
import type { Lost } from '../story/losses.ts';
import { eventBehind } from '../story/past.ts';

/** The point of a story that is shown, and what is picked out there. */
export interface Moment {
  readonly story: Story;
  readonly position: number;
  /** The event that is asked about. */
  readonly event: number | undefined;
  readonly ship: string | undefined;
  readonly playing: boolean;
  /** A notice about what has just happened. */
  readonly remark: string | undefined;
}

/** Moves through a story. It never changes the battle. */
export class Playback<Shown extends Moment> extends Store<Shown> {
  seek(position: number): void {
    const within = Math.max(0, Math.min(position, this.view.story.index.length));
    this.set({ position: within, event: undefined, playing: false });
  }

  togglePlay(): void {
    const { playing, position, story } = this.view;
    if (playing) return this.set({ playing: false });
    if (position === story.index.length) this.seek(0);
    this.playOn();
  }

  /** One step of play, which stops at the end. */
  playOn(): void {
    const { length } = this.view.story.index;
    const position = Math.min(length, this.view.position + 1);
    this.set({ position, event: undefined, playing: position < length });
  }

  /** Asks why an event happened, and shows the battle as its command left it. */
  ask(event: number | undefined): void {
    if (event === undefined) return this.set({ event });
    this.set({ event, position: this.view.story.replay.event(event).command.n, playing: false });
  }

  /** Asks what took something from a ship. The position stays, so its sheet does too. */
  askAbout(ship: string, lost: Lost): void {
    const event = eventBehind(this.view.story.index.pastOf(ship, this.view.position), lost);
    const remark =
      event === undefined ? `No event took that: ${ship} began the battle so.` : undefined;
    this.set({ event, remark, playing: false });
  }

  choose(ship: string | undefined): void {
    this.set({ ship });
  }

  dismiss(): void {
    this.set({ remark: undefined });
  }

  // The methods above change only the fields of a `Moment`, whatever else is shown.
  protected override set(changes: Partial<Moment> | Partial<Shown>): void {
    super.set(changes as Partial<Shown>);
  }
}
