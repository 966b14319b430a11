import {
  damageHull,
  defineShipState,
  directFire,
  LandHit,
  named,
  Shift,
  shipName,
  ShotFired,
  ShotForecast,
  TakeHit,
  TurnEnded,
  type Shot,
} from 'enfilade/combat';
import {
  answer,
  countAs,
  defineEvent,
  definePoint,
  modify,
  provide,
  reckoning,
  showWorking,
} from 'enfilade/engine';
import * as z from 'zod';
import { BeamFields, board, ShipFields } from './ships.ts';

const BASE_NEED = 4;
const MARKS_A_DIE = 6;

export const Need = definePoint<Shot>('need', {
  about: 'The least that a beam die must show to score.',
  basis: 'base',
});

export const BeamFired = defineEvent('beam-fired', {
  schema: z.object({
    ship: shipName,
    weapon: z.string(),
    target: shipName,
    reckoning,
    pool: z.array(z.int()),
    score: z.int(),
  }),
  tell: ({ ship, weapon, reckoning, pool, score }) =>
    `${ship}'s ${weapon} needs ${showWorking(reckoning)}, rolls ${pool.join(', ')} and scores ${score}.`,
});

export const shots = countAs(BeamFired, ShotFired, ({ score, ...shot }) => ({
  ...shot,
  hit: score > 0,
}));

export const Fired = defineShipState('fired', {
  initial: (): { beams: string[] } => ({ beams: [] }),
  reducers: (on) => [
    on(BeamFired, (ships, { ship, weapon }) => named(ships, ship).beams.push(weapon)),
    on(TurnEnded, (ships) => ships.forEach((ship) => (ship.beams = []))),
  ],
});

/** Drift 4 and 5. */
export const beams = [
  ...directFire({
    clause: 'drift 4',
    reach(beam) {
      const { dice, arc } = BeamFields.of(beam);
      const ranges = Array.from({ length: dice }, (_, band) => (band + 1) * MARKS_A_DIE);
      return { ranges, arcs: arc === 'fore' ? [[300, 60]] : undefined };
    },
    spent: ({ vessel, weapon }, view) =>
      Fired.of(view, vessel.id).beams.includes(weapon.id)
        ? 'fires once a turn (drift 4).'
        : undefined,
    *shoot(shot, context, declared) {
      const [ship, weapon, target] = [shot.firer.id, shot.weapon.id, shot.target.id];
      const range = board.distance(ShipFields.of(shot.firer).at, ShipFields.of(shot.target).at);
      const lost = Math.max(0, Math.ceil(range / MARKS_A_DIE) - 1);
      const dice = Math.max(0, BeamFields.of(shot.weapon).dice - lost);
      const reckoning = context.reckon(Need, shot, BASE_NEED);
      const pool = context.dice.pool(`${dice}d6`, 'beam', `${ship}'s ${weapon} at ${target}`);
      const scoring = pool.filter((die) => die >= reckoning.total);
      const score = scoring.length + scoring.filter((die) => die === 6).length;
      const fired = yield BeamFired({ ship, weapon, target, reckoning, pool, score }, declared);
      if (score) yield* LandHit({ ship: target, amount: score, source: { ship, weapon } }, fired);
    },
  }),

  modify(Need, ({ target }) => {
    const { screen } = ShipFields.of(target);
    return screen ? { amount: screen, reason: 'screen', clause: '5' } : undefined;
  }),
  modify(Need, (shot, { reckon }) => {
    const working = reckon(Shift, shot, 0);
    return working.total ? { amount: working.total, reason: 'shift', working } : undefined;
  }),
  answer(ShotForecast, (shot, { reckon }) => reckon(Need, shot, BASE_NEED)),
  provide(TakeHit, (hit, view) =>
    damageHull(view, { ...hit, hits: [{ amount: hit.amount, source: hit.source }] }),
  ),
];
