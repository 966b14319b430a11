import type { Connection } from 'enfilade/client';
import { isOver } from 'enfilade/combat';
import { useLayoutEffect, type ReactNode } from 'preact/compat';
import { download } from '../browser/download.ts';
import { useStore } from '../browser/store.ts';
import { usePhone } from '../browser/use-phone.ts';
import { useWindowEvent } from '../browser/use-window-event.ts';
import { moveInWords, seatName } from '../command/own-seat.ts';
import { Bar } from '../shell/Bar.tsx';
import { Battlefield } from '../shell/Battlefield.tsx';
import { Button } from '../shell/buttons.tsx';
import { Icon, type IconName } from '../shell/Icon.tsx';
import { Notice } from '../shell/Notice.tsx';
import { SideMark } from '../shell/sides.tsx';
import { differenceIn, Verification } from '../shell/Verification.tsx';
import { useVerdict } from '../worker/use-workers.ts';
import type { ServedBattle, ServedStatus } from './served-battle.ts';
import { TimeLeft } from './TimeLeft.tsx';

const BADGES: Record<Connection['status'], [IconName, string]> = {
  connecting: ['wait', 'Connecting'],
  live: ['good', 'Live'],
  'cut-off': ['warning', 'Cut off'],
  closed: ['good', 'Closed'],
  ended: ['warning', 'Ended'],
};

const SHOWN =
  'Each side and the spectators will see the whole log, with its seed and sealed orders.';
const CLOSE = `Close the battle for good? ${SHOWN}`;
const ABANDON = `The battle has no outcome. Close it for good, as abandoned? ${SHOWN}`;

function tellConnection({
  connection: { status, message },
  sending,
}: ServedStatus): string | undefined {
  if (status === 'ended') return `The page no longer follows the battle. ${message}`;
  if (status !== 'cut-off') return undefined;
  const order = sending ? ' Keep it open: your order goes then, and counts once.' : '';
  return `The page is cut off from the server, and will catch up by itself.${order}`;
}

/** A served battle, from one seat. */
export function SeatScreen({ served }: { readonly served: ServedBattle }): ReactNode {
  const { remote } = served;
  const { side, isSpectator } = remote;
  const name = seatName(remote) ?? (isSpectator ? 'Spectator' : 'Referee');
  const isReferee = remote.sender === undefined;
  const status = useStore(served);
  const { session, connection, sending, revealed, failure } = status;
  const { opened } = session;
  const { seat, story } = useStore(session);
  useWindowEvent('beforeunload', (leaving) => {
    if (sending || seat?.drafts.storage.hasUnsaved) leaving.preventDefault();
  });
  const verdict = useVerdict(revealed ? story.replay : undefined);

  const plays = !seat?.watches;
  const hasEnded = isOver(remote.state) && !remote.waiting();
  const move = hasEnded || connection.status === 'closed' ? [] : [moveInWords(remote, plays).words];
  const title = [...move, name, opened.title].join(' · ');
  useLayoutEffect(() => void (document.title = title), [title]);

  const [icon, word] =
    sending && connection.status === 'live'
      ? (['wait', 'Sending'] as const)
      : BADGES[connection.status];
  const isPhone = usePhone();
  const badges = (
    <span className="badges">
      <span className={`verdict connection ${icon}`}>
        <Icon name={icon} />
        <span role="status">{word}</span>
      </span>
      {plays && !hasEnded && <TimeLeft remote={remote} />}
    </span>
  );

  return (
    <Battlefield key={`${revealed}`} session={session} badges={badges}>
      <Bar>
        <h1 title={opened.title}>{opened.title}</h1>
        {!isPhone && badges}
        {revealed && <Verification opened={opened} reply={verdict} />}
        <span className="spacer" />
        <span className="seat">
          {side !== undefined && <SideMark side={side} />} {name}
        </span>
        {plays && isReferee && (
          <Button
            primary={hasEnded}
            onClick={() => confirm(isOver(remote.state) ? CLOSE : ABANDON) && void served.close()}
          >
            Close the battle
          </Button>
        )}
        {connection.status === 'closed' && !revealed && failure && (
          <Button onClick={() => void served.reveal()}>Fetch the whole log</Button>
        )}
        <Button onClick={() => download(opened.file, story.replay.save())}>
          <Icon name="download" />{' '}
          <span className="spared">
            Download {revealed || isReferee ? 'the whole log' : 'your view'}
          </span>
        </Button>
      </Bar>
      <Notice lines={[tellConnection(status), ...opened.warnings, differenceIn(verdict)]} />
      <Notice lines={[failure]} bad onClose={() => served.dismiss()} />
    </Battlefield>
  );
}
