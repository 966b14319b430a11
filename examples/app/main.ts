import { messageOf } from 'enfilade/event-log';
import { newBattle } from './battle.ts';
import { find, notify } from './page.ts';
import { play } from './play.ts';
import { replay } from './replay.ts';

// With ?seed=WORD in the address, the same orders always give the same battle.
const battle = newBattle(new URLSearchParams(location.search).get('seed') ?? undefined);
play(battle);

find('#save').addEventListener('click', () => {
  const href = URL.createObjectURL(new Blob([battle.save()]));
  Object.assign(document.createElement('a'), { href, download: 'gannet.jsonl' }).click();
});

const picker = find<HTMLInputElement>('#open');
picker.addEventListener('change', async () => {
  const file = picker.files?.[0];
  if (!file) return;
  try {
    replay(await file.text());
    notify('');
  } catch (error) {
    notify(`${file.name}: ${messageOf(error)}`);
  }
});
