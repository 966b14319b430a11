import {
  applyHit,
  applyShot,
  decideHit,
  freshFleet,
  HITS,
  numberedDice,
  type Contender,
  type Hit,
  type Shot,
} from '../job.ts';
import { peer } from './peers.ts';

type Event = { type: 'fired'; data: Shot } | { type: 'hit'; data: Hit };

interface Store {
  appendToStream(
    stream: string,
    events: Event[],
    options: { expectedStreamVersion?: bigint | undefined },
  ): Promise<{ nextExpectedStreamVersion: bigint }>;
}

/**
 * The in-memory store at its best: state is kept and changed in place. Its command handler would
 * fold the whole stream again for each command.
 */
export const emmett: Contender = {
  name: 'Emmett',
  live(shots) {
    const store = peer<{ getInMemoryEventStore(): Store }>(
      '@event-driven-io/emmett',
    ).getInMemoryEventStore();
    const fleet = freshFleet();
    const die = numberedDice();
    let rolls = 0;
    let expectedStreamVersion: bigint | undefined;
    return async () => {
      for (const shot of shots) {
        const events: Event[] = [{ type: 'fired', data: shot }];
        applyShot(fleet, shot);
        for (let n = 0; n < HITS; n++) {
          const hit = decideHit(fleet, shot, die(rolls++));
          events.push({ type: 'hit', data: hit });
          applyHit(fleet, hit);
        }
        const appended = await store.appendToStream('battle', events, { expectedStreamVersion });
        expectedStreamVersion = appended.nextExpectedStreamVersion;
      }
      return fleet;
    };
  },
};
