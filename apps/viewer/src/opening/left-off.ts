import type { Place } from '../shell/address.ts';
import type { Session } from '../shell/session.ts';

/** The branch in which a battle was left, with the ship in hand and the form that it opens on. */
interface LeftOff extends Pick<Place, 'branch' | 'ship'> {
  readonly opensOn?: string | undefined;
}

const keyOf = ({ opened }: Session): string => `enfilade left ${opened.story.replay.log.head}`;

function leftOff(session: Session): LeftOff {
  try {
    return JSON.parse(localStorage.getItem(keyOf(session)) ?? '{}') as LeftOff;
  } catch {
    return {};
  }
}

function note(session: Session): void {
  const { branch, ship, opensOn } = session.view;
  try {
    if (!branch) return localStorage.removeItem(keyOf(session));
    localStorage.setItem(keyOf(session), JSON.stringify({ branch: branch.id, ship, opensOn }));
  } catch {
    // The page already says that the branch is not kept.
  }
}

/** Goes to a place, or with none to the branch that was last shown, and from then on notes which that is. */
export function takeUp(session: Session, place: Place | undefined): void {
  const { opensOn, ...left } = leftOff(session);
  const wanted = place ?? left;
  session.go(wanted);
  const { branch } = session.view;
  if (opensOn !== undefined && branch && branch.id === left.branch && !branch.game) {
    session.referee(opensOn);
    session.go(wanted);
  }
  session.subscribe(() => note(session));
}
