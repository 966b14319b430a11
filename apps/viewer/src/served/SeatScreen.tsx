import type { Connection } from 'enfilade/client';
import { isOver, waitingFor } from 'enfilade/combat';
import { useEffect, useState, useSyncExternalStore, type ReactNode } from 'react';
import { fromEvent } from 'rxjs';
import { Bar } from '../shell/Bar.tsx';
import { Battlefield } from '../shell/Battlefield.tsx';
import { download } from '../shell/download.ts';
import { Icon, type IconName } from '../shell/Icon.tsx';
import { Notice } from '../shell/Notice.tsx';
import { SideMark } from '../shell/sides.tsx';
import { differenceIn, Verification } from '../shell/Verification.tsx';
import { useVerdict } from '../worker/use-workers.ts';
import type { Sitting, Standing } from './sitting.ts';

const BADGES: Record<Connection['status'], [IconName, string]> = {
  connecting: ['wait', 'Connecting'],
  live: ['good', 'Live'],
  'cut-off': ['warning', 'Cut off'],
  closed: ['good', 'Closed'],
  ended: ['warning', 'Ended'],
};

const CLOSE =
  'Close the battle for good? Each side will see the whole log, with its seed and sealed orders.';

function tellConnection({
  connection: { status, message },
  sending,
}: Standing): string | undefined {
  if (status === 'ended') return `The page no longer follows the battle. ${message}`;
  if (status !== 'cut-off') return undefined;
  const order = sending ? ' Keep it open: your order goes then, and counts once.' : '';
  return `The page is cut off from the server, and will catch up by itself.${order}`;
}

function useStanding({ standing$ }: Sitting): Standing {
  const [standing, setStanding] = useState(standing$.value);
  useEffect(() => {
    const subscription = standing$.subscribe(setStanding);
    subscription.add(
      fromEvent(window, 'beforeunload').subscribe((leaving) => {
        const { sending, session } = standing$.value;
        if (sending || session.view.seat?.drafts.unkept) leaving.preventDefault();
      }),
    );
    return () => subscription.unsubscribe();
  }, [standing$]);
  return standing;
}

/** A served battle, from one seat. */
export function SeatScreen({ sitting }: { readonly sitting: Sitting }): ReactNode {
  const { remote } = sitting;
  const { side } = remote;
  const standing = useStanding(sitting);
  const { session, connection, sending, revealed, trouble } = standing;
  const { opened } = session;
  const { seat, story } = useSyncExternalStore(session.subscribe, () => session.view);
  const reply = useVerdict(revealed ? story.replay : undefined);

  const plays = !seat?.watches;
  const isAwaited = plays && side !== undefined && waitingFor(remote).includes(side);
  const title = `${isAwaited ? 'Your move · ' : ''}${side ?? 'Referee'} · ${opened.title}`;
  useEffect(() => void (document.title = title), [title]);

  const [icon, word] =
    sending && connection.status === 'live'
      ? (['wait', 'Sending'] as const)
      : BADGES[connection.status];
  const isFinished = plays && isOver(remote.state) && !remote.waiting();

  return (
    <Battlefield key={`${revealed}`} session={session}>
      <Bar>
        <h1 title={opened.title}>{opened.title}</h1>
        <span className={`verdict connection ${icon}`}>
          <Icon name={icon} />
          <span role="status">{word}</span>
        </span>
        {revealed && <Verification opened={opened} reply={reply} />}
        <span className="spacer" />
        <span className="seat">
          {side !== undefined && <SideMark side={side} />} {side ?? 'Referee'}
        </span>
        {isFinished && side === undefined && (
          <button className="button primary" onClick={() => confirm(CLOSE) && void sitting.close()}>
            Close the battle
          </button>
        )}
        {connection.status === 'closed' && !revealed && trouble && (
          <button className="button" onClick={() => void sitting.reveal()}>
            Fetch the whole log
          </button>
        )}
        <button className="button" onClick={() => download(opened.file, story.replay.save())}>
          <Icon name="download" />{' '}
          <span className="spared">
            Download {revealed || side === undefined ? 'the whole log' : 'your view'}
          </span>
        </button>
      </Bar>
      <Notice lines={[tellConnection(standing), ...opened.warnings, differenceIn(reply)]} />
      <Notice lines={[trouble]} bad onClose={() => sitting.dismiss()} />
    </Battlefield>
  );
}
