import { nameOf } from 'enfilade/combat';
import type { Live } from 'enfilade/engine';
import { tellEntry } from 'enfilade/scenario';
import { useMemo, useState, type ReactNode } from 'preact/compat';
import { damageAt, type Story } from '../story/story.ts';

/** The most entries that are told. */
const MOST_BACK = 40;

/** The positions from a seat's last order on. One who gives none has only the last. */
function sinceOwnOrder({ log, sender, playedBy }: Live): number[] {
  const back = Array.from({ length: Math.min(log.length, MOST_BACK) }, (_, at) => log.length - at);
  const own = back.findIndex((n) => {
    const entry = log.entry(n);
    return entry.kind === 'command' && entry.side === sender && entry.player === playedBy;
  });
  return back.slice(0, sender === undefined ? 1 : Math.max(0, own) + 1).reverse();
}

function resultOf(story: Story, view: Live): { damage: string; words: string } {
  const positions = sinceOwnOrder(view);
  const damage = story.index.ships.flatMap(({ id }) => {
    const taken = positions.reduce((sum, n) => sum + damageAt(story, id, n), 0);
    return taken ? `${nameOf(view.state, id)} takes ${taken}.` : [];
  });
  const lines = positions.flatMap((n) => tellEntry(view, view.entry(n)));
  const effects = lines.filter(
    ({ depth, tone, event }) => depth === 2 && tone !== 'quiet' && event !== undefined,
  );
  const told = effects.length ? effects : lines.filter(({ tone }) => tone === 'order');
  return { damage: damage.join(' '), words: told.map(({ text }) => text).join(' ') };
}

/** What has come of a seat's last order, in two lines that open to the whole. */
export function LastResult({ story, view }: { story: Story; view: Live }): ReactNode {
  const [open, setOpen] = useState(false);
  const { damage, words } = useMemo(() => resultOf(story, view), [story]);
  if (!damage && !words) return null;
  return (
    <button className="last-result" aria-expanded={open} onClick={() => setOpen(!open)}>
      <span>
        <b>{damage}</b> {words}
      </span>
    </button>
  );
}
