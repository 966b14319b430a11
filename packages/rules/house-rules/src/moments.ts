import {
  LossTaken,
  ShotFired,
  TurnEnded,
  vesselOf,
  Vessels,
  type VesselLoss,
} from 'enfilade/combat';
import type { Frozen, Happening, Loading, View } from 'enfilade/engine';
import type { MOMENTS } from './options.ts';
import { SHOT_FIRED, sceneOf, type Parts, type Scene } from './scene.ts';

/** When a house rule can deal damage: the event or topic, and what to test each time it happens. */
export interface Moment<Payload = unknown> {
  readonly parts: Parts;
  readonly on: Happening<Payload>;
  /** As a generator, it reads each scene only once the last has been dealt with. */
  scenes(view: View, data: Frozen<Payload>): Iterable<Scene>;
}

const moment = <Payload>(typed: Moment<Payload>): Moment => typed as Moment;

const shots = (counts: (hit: boolean) => boolean): Moment =>
  moment({
    parts: SHOT_FIRED,
    on: ShotFired,
    *scenes(view, shot) {
      if (counts(shot.hit))
        yield sceneOf(view, { source: shot, target: vesselOf(view, shot.target) });
    },
  });

const losses = (parts: Parts, counts: (loss: VesselLoss) => boolean): Moment =>
  moment({
    parts: ['ship', 'amount', ...parts, 'turn'],
    on: LossTaken,
    *scenes(view, loss) {
      const { ship, amount, kind } = loss;
      if (counts(loss)) yield sceneOf(view, { ship: vesselOf(view, ship), amount, kind });
    },
  });

export const MOMENTS_BY_NAME: Readonly<Record<(typeof MOMENTS)[number], Moment>> = {
  shot: shots(() => true),
  hit: shots((hit) => hit),
  miss: shots((hit) => !hit),
  loss: losses(['kind'], () => true),
  'hull-loss': losses([], ({ kind }) => kind === 'hull'),
  'turn-end': moment({
    parts: ['ship', 'turn'],
    on: TurnEnded,
    *scenes(view, { turn }) {
      for (const { id } of view.read(Vessels)) yield { ship: vesselOf(view, id), turn };
    },
  }),
};

/** A topic happens only if some module counts one of its events as that. */
export function canCome({ on }: Moment, { tokens }: Loading): boolean {
  return (
    on.kind !== 'topic' || tokens.some((each) => each.kind === 'reading' && each.topic.id === on.id)
  );
}
