import { useLayoutEffect } from 'preact/compat';
import { asyncScheduler, Observable, throttleTime } from 'rxjs';
import { useWindowEvent } from '../browser/use-window-event.ts';
import { originIn, showAddress, type Origin } from './address.ts';
import type { Session } from './session.ts';

/** Milliseconds between changes of address. Browsers refuse a page that makes them much faster. */
const ADDRESS_PACE = 320;

/** Ties a session to the browser: its address, its title, other tabs, and leaving. */
export function useBrowser(session: Session, origin: Origin): void {
  useLayoutEffect(() => {
    document.title = `${session.opened.title} · Enfilade`;
    const subscription = new Observable<void>((changes) => session.subscribe(() => changes.next()))
      .pipe(throttleTime(ADDRESS_PACE, asyncScheduler, { trailing: true }))
      .subscribe(() => {
        if (showAddress(originIn(location.hash)) !== showAddress(origin)) return;
        history.replaceState(null, '', showAddress({ ...origin, ...session.place }));
      });
    return () => {
      document.title = 'Enfilade';
      subscription.unsubscribe();
    };
  }, [session, origin]);
  useWindowEvent('storage', ({ key }) => session.reread(key));
  useWindowEvent('beforeunload', (leaving) => session.hasUnsavedWork && leaving.preventDefault());
}
