import { sidesOf } from 'enfilade/scenario';
import { useMemo, useState, type ReactNode } from 'preact/compat';
import { useStore } from '../browser/store.ts';
import { usePhone } from '../browser/use-phone.ts';
import { Cover } from '../command/Cover.tsx';
import { LastResult } from '../command/LastResult.tsx';
import { seatName } from '../command/own-seat.ts';
import { Orders } from '../command/Orders.tsx';
import { Turn } from '../command/Turn.tsx';
import { useOrdering } from '../command/use-ordering.ts';
import { BattleMap } from '../map/BattleMap.tsx';
import { Fleet } from '../sheets/Fleet.tsx';
import { Printed } from '../sheets/Printed.tsx';
import { Narration } from '../story/Narration.tsx';
import { Timeline } from '../timeline/Timeline.tsx';
import { Why } from '../why/Why.tsx';
import { Goals } from './Goals.tsx';
import { Notice } from './Notice.tsx';
import type { Session } from './session.ts';
import { SideStyles, sideStylesFor } from './sides.tsx';

interface Props {
  readonly session: Session;
  /** The bar, and any notices. */
  readonly children: ReactNode;
  /** What a phone keeps in sight beside whose move it is, since its bar scrolls away. */
  readonly badges?: ReactNode;
}

/** An open battle: its ships or orders, the map over the timeline, and the narration over the Why panel. */
export function Battlefield({ session, children, badges }: Props): ReactNode {
  const { story, branch, seat, position, event, ship, playing, remark } = useStore(session);
  const sideStyles = useMemo(() => {
    const sides = [story.replay.at(0), story.replay.state].flatMap(sidesOf);
    return sideStylesFor([...new Set(sides)]);
  }, [story]);
  const state = useMemo(() => story.replay.at(position), [story, position]);

  // Each seat, when it is taken, opens on its orders.
  const seatKey = JSON.stringify([branch?.id, seat && seatName(seat.view)]);
  const [sheetsIn, showSheetsIn] = useState<string>();
  const showsSheets = sheetsIn === seatKey;
  const isOrdering = seat !== undefined && !seat.watches && !showsSheets;
  const ordering = useOrdering(session, isOrdering);
  const isPhone = usePhone();

  return (
    <SideStyles value={sideStyles}>
      {children}
      <Notice lines={[remark]} onClose={() => session.dismiss()} />
      {seat && branch?.covered && branch.side !== undefined ? (
        <Cover view={seat.view} onLift={() => session.change((game) => game.uncover())} />
      ) : (
        <main className={seat ? 'battle seated' : 'battle'}>
          {seat && isPhone && (
            <Turn session={session} seat={seat}>
              {badges}
              <LastResult story={story} view={seat.view} />
            </Turn>
          )}
          <section className="panel fleet" aria-label={isOrdering ? 'Orders' : 'Ships'}>
            <header>
              {seat && !seat.watches ? (
                <h2 className="tabs">
                  <button aria-pressed={isOrdering} onClick={() => showSheetsIn(undefined)}>
                    Orders
                  </button>
                  <button aria-pressed={!isOrdering} onClick={() => showSheetsIn(seatKey)}>
                    Ships
                  </button>
                </h2>
              ) : (
                <h2>Ships</h2>
              )}
            </header>
            {seat && (isOrdering || seat.watches) && (
              <Orders session={session} seat={seat} ordering={ordering} />
            )}
            {isOrdering ? (
              <Printed session={session} state={state} />
            ) : (
              <Fleet session={session} state={state} />
            )}
          </section>
          <BattleMap
            story={story}
            state={state}
            chosen={ship}
            planned={ordering?.planned}
            playing={playing}
            onChoose={ordering?.pick ?? ((id) => session.choose(id))}
            onAsk={(n) => session.ask(n)}
            onPoint={(at) => ordering?.point(at)}
          />
          <Timeline session={session} state={state} />
          <div className="words">
            <Goals state={state} rulebook={story.replay.rulebook} />
            <Narration
              session={session}
              {...{ story, position, event }}
              branchedAt={branch?.side === undefined ? branch?.from : undefined}
            />
            {event !== undefined && (
              <Why key={event} session={session} story={story} event={event} />
            )}
          </div>
        </main>
      )}
    </SideStyles>
  );
}
