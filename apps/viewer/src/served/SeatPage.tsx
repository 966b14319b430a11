import { connect, isHostError, isPassing } from 'enfilade/client';
import { messageOf } from 'enfilade/event-log';
import { useEffect, useState, type ReactNode } from 'preact/compat';
import { rules } from '../at-hand.ts';
import { useWindowEvent } from '../browser/use-window-event.ts';
import { hasEmbedded } from '../opening/embedded.ts';
import { Homebrew } from '../opening/Homebrew.tsx';
import { Bar } from '../shell/Bar.tsx';
import { Guard } from '../shell/Guard.tsx';
import { SeatScreen } from './SeatScreen.tsx';
import { ServedBattle } from './served-battle.ts';

/** Milliseconds between tries at a server that does not reply. */
const PAUSE = 2000;

const battleId = (): string | undefined =>
  /^https?:.*\/play\/([\w-]+)$/.exec(location.origin + location.pathname)?.[1];

/** Whether the page was opened by a link to a seat. */
export const isSeatPage = (): boolean => battleId() !== undefined && !hasEmbedded();

interface StandbyProps {
  readonly heading: string;
  readonly why?: string;
}

function Standby({ heading, why }: StandbyProps): ReactNode {
  return (
    <>
      <Bar />
      <main className="welcome">
        <h1>{heading}</h1>
        <p role="alert">{why}</p>
      </main>
    </>
  );
}

type Status = ServedBattle | StandbyProps;

/** Takes the seat that the address names. The address is never changed, so a reload returns to it. */
async function takeSeat(show: (status: Status) => void): Promise<void> {
  try {
    show(new ServedBattle(await connect(location.href, { rules }), battleId() ?? ''));
  } catch (error) {
    if (!isHostError(error) || !isPassing(error))
      return show({ heading: 'This link opens no seat', why: messageOf(error) });
    show({ heading: 'Cut off', why: `${error.message} The page keeps trying.` });
    setTimeout(() => void takeSeat(show), PAUSE);
  }
}

/** The whole page, as a server gives it. */
export function SeatPage(): ReactNode {
  const [status, setStatus] = useState<Status>({ heading: 'Taking your seat' });
  useEffect(() => void takeSeat(setStatus), []);
  // The links of one battle differ only after the #, so a browser loads nothing for another.
  useWindowEvent('hashchange', () => location.reload());
  return (
    <div className="app">
      {status instanceof ServedBattle ? (
        <Guard instead={(why) => <Standby heading="This battle cannot be shown" why={why} />}>
          <SeatScreen served={status} />
        </Guard>
      ) : (
        <Standby {...status} />
      )}
      <Homebrew />
    </div>
  );
}
