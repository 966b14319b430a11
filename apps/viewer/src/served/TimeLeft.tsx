import type { RemoteBattle } from 'enfilade/client';
import { useEffect, useState, type ReactNode } from 'preact/compat';
import { interval, merge } from 'rxjs';
import { Icon } from '../shell/Icon.tsx';

/** `0:45`, `1:09:30`, or `2 d 3:00:00`. */
function onClock(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  const days = Math.floor(seconds / 86_400);
  const time = new Date(seconds * 1000).toISOString().slice(11, 19);
  return days ? `${days} d ${time}` : time.replace(/^0(0:0?)?/, '');
}

/** The time that a seat has before a deadline acts for it. */
export function TimeLeft({ remote }: { readonly remote: RemoteBattle }): ReactNode {
  const [time, setTime] = useState(remote.timeLeft);
  useEffect(() => {
    const ticking = merge(remote.timeLeft$, interval(500)).subscribe(() =>
      setTime(remote.timeLeft),
    );
    return () => ticking.unsubscribe();
  }, [remote]);
  if (!time) return null;
  return (
    <span className="verdict" role="timer" title="When it runs out, the referee moves on for you.">
      <Icon name="wait" /> {onClock(time.left)} left{time.running ? '' : ', paused'}
    </span>
  );
}
