import { SafeStorage } from '../browser/storage.ts';
import type { PlaceInBattle } from '../shell/address.ts';
import type { Session } from '../shell/session.ts';

/** The branch in which a battle was left, with the chosen ship and the form that it opens on. */
interface LeftOff extends Pick<PlaceInBattle, 'branch' | 'ship'> {
  readonly opensOn?: string | undefined;
}

const storage = new SafeStorage();

/** Goes to a place, or with none to the branch that was last shown, and from then on notes which that is. */
export function resume(session: Session, place: PlaceInBattle | undefined): void {
  const key = `enfilade left ${session.opened.story.replay.log.head}`;
  const { opensOn, ...left } = storage.read<LeftOff>(key) ?? {};
  const wanted = place ?? left;
  session.go(wanted);
  const { branch } = session.view;
  if (opensOn !== undefined && branch && branch.id === left.branch && !branch.game) {
    session.referee(opensOn);
    session.go(wanted);
  }
  session.subscribe(() => {
    const { branch, ship, opensOn } = session.view;
    if (branch) storage.write(key, { branch: branch.id, ship, opensOn });
    else storage.remove(key);
  });
}
