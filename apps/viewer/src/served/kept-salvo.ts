import type { Salvo } from '../command/attack.ts';
import type { Session } from '../shell/session.ts';

/** Keeps a salvo in the making through a reload of this tab, if the browser allows. */
export function keepSalvo(session: Session, key: string): void {
  const using = (work: (storage: Storage) => void): void => {
    try {
      work(sessionStorage);
    } catch {
      // It then lasts until the page is closed.
    }
  };
  using((storage) => session.gather(JSON.parse(storage.getItem(key) ?? '') as Salvo));
  let kept = session.view.salvo;
  session.subscribe(() => {
    if (session.view.salvo === kept) return;
    kept = session.view.salvo;
    using((storage) =>
      kept ? storage.setItem(key, JSON.stringify(kept)) : storage.removeItem(key),
    );
  });
}
