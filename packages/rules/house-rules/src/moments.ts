import { HullDamaged, TurnEnded, vesselOf, Vessels, type Source } from 'enfilade/combat';
import type { AnyEventType, Data, EventType, Loading, View } from 'enfilade/engine';
import type { MOMENTS } from './options.ts';
import { SHOT_FIRED, sceneOf, type Parts, type Scene } from './scene.ts';

/** When a house rule can deal damage: the events that mark it, and the scenes that each gives. */
export interface Moment {
  readonly parts: Parts;
  readonly events: readonly AnyEventType[];
  /** As a generator, it reads each scene only once the last has been dealt with. */
  scenes(view: View, data: Data): Iterable<Scene>;
}

/** Each ruleset's event for a rolled shot, by id, so that neither ruleset need be bundled. */
const SHOT_EVENTS = ['gunnery-tested', 'shot-judged'];

function shots({ tokens }: Loading, counts: (hit: boolean) => boolean): Moment {
  return {
    parts: SHOT_FIRED,
    events: tokens.filter(
      (token): token is EventType<Data> => token.kind === 'event' && SHOT_EVENTS.includes(token.id),
    ),
    *scenes(view, shot: Source & { target: string; hit?: object; damage?: object }) {
      if (!counts((shot.hit ?? shot.damage) !== undefined)) return;
      yield sceneOf(view, { source: shot, target: vesselOf(view, shot.target) });
    },
  };
}

export function momentsOf(loading: Loading): Record<(typeof MOMENTS)[number], Moment> {
  return {
    shot: shots(loading, () => true),
    hit: shots(loading, (hit) => hit),
    miss: shots(loading, (hit) => !hit),
    'hull-loss': {
      parts: ['ship', 'amount', 'turn'],
      events: [HullDamaged],
      *scenes(view, { ship, amount }: { ship: string; amount: number }) {
        yield sceneOf(view, { ship: vesselOf(view, ship), amount });
      },
    },
    'turn-end': {
      parts: ['ship', 'turn'],
      events: [TurnEnded],
      *scenes(view, { turn }: { turn: number }) {
        for (const { id } of view.read(Vessels)) yield { ship: vesselOf(view, id), turn };
      },
    },
  };
}
