import { openReplay } from 'enfilade/engine';
import { rules } from './battle.ts';
import { drawMap, drawShot } from './map.ts';
import { find } from './page.ts';
import { clearStory, narrate, showClock } from './story.ts';

/** Shows a saved log, with a slider in place of the orders. Throws if it is not a log of these rules. */
export function replay(text: string): void {
  const saved = openReplay(text, { rules });
  const [missing] = saved.missing;
  if (missing)
    throw new Error(`This log needs ${missing.id} ${missing.version}, which this app lacks.`);

  function show(position: number): void {
    const state = saved.at(position);
    drawMap(state);
    showClock(state);
    clearStory();
    for (const n of saved.inForce(position)) {
      const entry = saved.entry(n);
      for (const event of entry.kind === 'command' ? entry.events : []) {
        narrate(saved.tell(event));
        if (n === position) drawShot(state, event);
      }
    }
  }

  show(saved.log.length);
  const slider = find<HTMLInputElement>('#replay input');
  slider.max = `${saved.log.length}`;
  slider.value = slider.max;
  slider.oninput = () => show(slider.valueAsNumber);
  find('#replay').hidden = false;
  find('#orders').hidden = find('#save').hidden = true;
}
