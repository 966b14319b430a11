import { VesselDestroyed, VesselSpent, VesselWithdrawn } from 'enfilade/combat';
import { byId, defineState, type Frozen, type View } from 'enfilade/engine';
import { SeekerRetargeted } from 'enfilade/rules/seeking-weapons';
import { ShuttleLaunched, WeaselVoided, type ShuttleKind } from './events.ts';

interface Entry {
  /** The shuttle's. */
  id: string;
  ship: string;
  as: ShuttleKind;
  /** The number of its launch. */
  event: number;
  /** The seekers that have turned to it, and were not launched at it. */
  drew: string[];
  over?: true;
}

/** A shuttle that has been launched. */
export type Sortie = Frozen<Entry>;

function end(sortie: Entry | undefined): void {
  if (sortie) sortie.over = true;
}

/** Every shuttle launched in the battle, oldest first. */
export const Sorties = defineState<Entry[]>('shuttle-sorties', {
  initial: () => [],
  reducers: (on) => [
    on(ShuttleLaunched, (all, { shuttle: id, ship, as }, event) =>
      all.push({ id, ship, as, event, drew: [] }),
    ),
    on(SeekerRetargeted, (all, { seeker, target }) => byId(all, target)?.drew.push(seeker)),
    on(WeaselVoided, (all, { weasel }) => end(byId(all, weasel))),
    on(VesselDestroyed, (all, { ship }) => end(byId(all, ship))),
    on(VesselWithdrawn, (all, { ship }) => end(byId(all, ship))),
    on(VesselSpent, (all, { ship }) => end(byId(all, ship))),
  ],
});

export const sortieOf = ({ read }: View, id: string): Sortie | undefined => byId(read(Sorties), id);

/** The weasels that are at work. */
export const weaselsOut = ({ read }: View): Sortie[] =>
  read(Sorties).filter(({ as, over }) => as === 'weasel' && !over);

/** The weasel that a ship has out. */
export const weaselOf = (view: View, id: string): Sortie | undefined =>
  weaselsOut(view).find(({ ship }) => ship === id);
