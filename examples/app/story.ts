import { BattleOutcome, Clock } from 'enfilade/combat';
import type { Line, View } from 'enfilade/engine';
import { find } from './page.ts';

const story = find('#story');

/** Adds lines to the story. Each has a tone, which style.css colours. */
export function narrate(lines: readonly Line[]): void {
  for (const { text, tone } of lines) {
    if (tone === 'quiet') continue;
    story.append(
      Object.assign(document.createElement('li'), { textContent: text, className: tone }),
    );
  }
  story.scrollTop = story.scrollHeight;
}

export const clearStory = (): void => story.replaceChildren();

/** Heads the story with the Round, or with who has won. */
export function showClock({ get }: View): void {
  const ending = get(BattleOutcome, undefined);
  const result = ending?.winner ? `Victory for ${ending.winner}` : 'A draw';
  find('#clock').textContent = ending ? result : `Round ${get(Clock, undefined)?.turn}`;
}
