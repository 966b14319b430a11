import { playOut, tactician } from 'enfilade/captains';
import { Vessels } from 'enfilade/combat';
import type { Battle, Outcome } from 'enfilade/engine';
import type { Rules } from './battle.ts';
import { drawMap, drawShot } from './map.ts';
import { find, notify } from './page.ts';
import { narrate, showClock } from './story.ts';

/** A row of the damage chart that soon comes to the engines. */
const ENGINES = 3;

/** The player has blue, and a computer captain has red. */
export function play(battle: Battle<Rules>): void {
  // The page follows blue's own view, and so can never show what red keeps secret.
  const blue = battle.side('blue');
  blue.events$.subscribe((event) => {
    narrate(blue.tell(event));
    drawShot(blue.state, event);
  });
  blue.state$.subscribe((state) => {
    drawMap(state);
    showClock(state);
  });

  const form = find<HTMLFormElement>('#orders');
  const targets = find<HTMLSelectElement>('[name=target]');
  const enemies = blue.state.read(Vessels).filter(({ side }) => side === 'red');
  targets.append(...enemies.map(({ id }) => new Option(id)));

  /** Gives the order that a button stands for. The loaded rules decide which fields compile. */
  function give(button: string | null | undefined): Outcome {
    const ticked = new FormData(form);
    const target = targets.value;
    const aim = ticked.has('aim') ? ENGINES : undefined;
    const vigil = { ship: 'vigil', weapons: 'all', aim, burst: ticked.has('burst') } as const;
    const beacon = { ship: 'beacon', weapons: 'all', aim } as const;

    if (button === 'vigil') return blue.send('fire', { ...vigil, target });
    if (button === 'beacon') return blue.send('fire', { ...beacon, target });
    if (button === 'salvo') return blue.send('salvo', { target, attacks: [vigil, beacon] });
    return blue.send('ready', {});
  }

  /** Red plays until it must wait for blue. */
  function letRedPlay(): void {
    const stop = playOut(battle, { captains: { red: tactician } });
    if (stop.status === 'failed') notify(stop.error.message);
    if (stop.status === 'fault') notify(stop.message);
  }

  form.addEventListener('submit', (event) => {
    event.preventDefault();
    const outcome = give(event.submitter?.getAttribute('name'));
    notify(outcome.status === 'done' ? '' : outcome.message);
    if (outcome.status === 'done') letRedPlay();
  });
  letRedPlay();
}
