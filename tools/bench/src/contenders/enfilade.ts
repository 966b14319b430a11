import {
  createBattle,
  defineEvent,
  defineOrder,
  defineRule,
  defineState,
  handle,
  openReplay,
  react,
  seededDice,
  type AnyRule,
  type Battle,
  type Context,
  type ParsedOrder,
  type Script,
} from 'enfilade/engine';
import { map } from 'rxjs';
import * as z from 'zod';
import {
  applyHit,
  applyShot,
  decideHit,
  DIE,
  freshFleet,
  HITS,
  MODULE,
  PURPOSE,
  SEED,
  type Contender,
  type Shot,
} from '../job.ts';

const shot = z.strictObject({ ship: z.int(), weapon: z.int(), target: z.int() });
const Fire = defineOrder('fire', { schema: shot });
const Fired = defineEvent('fired', { schema: shot });
const Hit = defineEvent('hit', {
  schema: z.object({ ship: z.int(), counter: z.int(), left: z.int() }),
});

export const Fleet = defineState('fleet', {
  initial: freshFleet,
  reducers: (on) => [on(Fired, applyShot), on(Hit, applyHit)],
});

function* hits(fired: Shot, { dice, read }: Context): Script {
  for (let n = 0; n < HITS; n++) yield Hit(decideHit(read(Fleet), fired, dice.roll(DIE, PURPOSE)));
}

/** The job as a homebrewer would write it: the hits are a reaction to the shot. */
export const scatter = defineRule({
  id: MODULE,
  version: '1.0.0',
  defines: [Fire, Fired, Hit, Fleet],
  rules: () => [
    handle(Fire, (order) => Fired(order)),
    react(Fired, (fired$, context) => fired$.pipe(map((fired) => hits(fired, context)))),
  ],
});

export const startBattle = (others: readonly AnyRule[] = []): Battle =>
  createBattle({ rules: [scatter, ...others], seed: SEED });

export function play(battle: Battle, shots: readonly Shot[]): Battle {
  for (const each of shots) {
    const outcome = battle.send('fire', each);
    if (outcome.status !== 'done') throw new Error(outcome.message);
  }
  return battle;
}

export const enfilade: Contender = {
  name: 'Enfilade',

  live(shots) {
    const battle = startBattle();
    return () => play(battle, shots).state.read(Fleet);
  },

  replay(shots) {
    const text = play(startBattle(), shots).save();
    return () => openReplay(text, { rules: [scatter] }).state.read(Fleet);
  },

  simulate(shots) {
    const simulator = startBattle().simulator();
    const orders = shots.map((each) => simulator.prepare('fire', each) as ParsedOrder);
    return () => {
      const trial = simulator.trial(seededDice(SEED));
      for (const order of orders) trial.send(order);
      return trial.state.read(Fleet);
    };
  },
};
