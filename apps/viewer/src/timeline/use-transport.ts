import { useEffect } from 'preact/compat';
import { useWindowEvent } from '../browser/use-window-event.ts';
import type { Session } from '../shell/session.ts';
import { turnFrom } from './plot.ts';

const PACE = 1100;

/** Whether the focused control uses this key itself. */
function isTaken({ target, key, defaultPrevented }: KeyboardEvent): boolean {
  if (defaultPrevented || !(target instanceof Element)) return defaultPrevented;
  if (target.closest('dialog')) return true;
  if (key === 'Escape') return document.querySelector(':popover-open') !== null;
  if (key.startsWith('Page')) return false;
  if (target.closest('input:not([type=range]), select')) return true;
  return key === ' ' && target.closest('button, summary') !== null;
}

/** Plays the battle while it is playing, and steers it from the keyboard. */
export function useTransport(session: Session, speed: number): void {
  const { playing } = session.view;
  useEffect(() => {
    if (!playing) return undefined;
    const timer = setInterval(() => session.playOn(), PACE / speed);
    return () => clearInterval(timer);
  }, [session, playing, speed]);

  useWindowEvent('keydown', (key) => {
    if (key.altKey || key.ctrlKey || key.metaKey || isTaken(key)) return;
    const { position, story } = session.view;
    const act = new Map([
      ['ArrowLeft', () => session.seek(position - 1)],
      ['ArrowRight', () => session.seek(position + 1)],
      ['PageUp', () => session.seek(turnFrom(story.index, position, -1))],
      ['PageDown', () => session.seek(turnFrom(story.index, position, 1))],
      ['Home', () => session.seek(0)],
      ['End', () => session.seek(Infinity)],
      [' ', () => session.togglePlay()],
      ['Escape', () => session.ask(undefined)],
    ]).get(key.key);
    if (!act) return;
    key.preventDefault();
    act();
  });
}
