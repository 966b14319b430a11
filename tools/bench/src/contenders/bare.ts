import {
  applyHit,
  applyShot,
  decideHit,
  freshFleet,
  HITS,
  numberedDice,
  type Contender,
} from '../job.ts';

/** The limit: the rule's arithmetic and its dice, with no events, log or checks. */
export const bare: Contender = {
  name: 'bare loop',
  live(shots) {
    const fleet = freshFleet();
    const die = numberedDice();
    let rolls = 0;
    return () => {
      for (const shot of shots) {
        applyShot(fleet, shot);
        for (let n = 0; n < HITS; n++) applyHit(fleet, decideHit(fleet, shot, die(rolls++)));
      }
      return fleet;
    };
  },
};
