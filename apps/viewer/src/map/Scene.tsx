import type { Snapshot } from 'enfilade/engine';
import { useMemo, type ReactNode } from 'react';
import type { Intent } from '../command/draft.ts';
import { useLiveries } from '../shell/sides.tsx';
import type { Story } from '../story/chronicle.ts';
import { damageIn } from '../story/harm.ts';
import { trackOf } from '../story/past.ts';
import { actionAt } from './action.ts';
import { fieldsOf, shieldsOf, type Piece } from './board.ts';
import { Debris } from './Debris.tsx';
import { Fire } from './Fire.tsx';
import { direction, onScreen, toward, type Camera, type Point, type Size } from './geometry.ts';
import { fanOut } from './labels.ts';
import { Labels, type Label } from './Labels.tsx';
import { Ship } from './Ship.tsx';

/** The legs of track drawn for all ships together, and the most for one. */
const [ALL_LEGS, MOST_LEGS] = [4000, 60];
const SHIP_ROOM = 26;

export interface SceneProps {
  readonly story: Story;
  readonly state: Snapshot;
  readonly chosen: string | undefined;
  readonly intent: Intent | undefined;
  onChoose(ship: string): void;
  onAsk(event: number): void;
}

interface Props extends SceneProps {
  readonly pieces: readonly Piece[];
  readonly camera: Camera;
  readonly size: Size;
  /** How large ships are drawn. */
  readonly scale: number;
}

/** All that stands on the map, from the back to the front. */
export function Scene(props: Props): ReactNode {
  const { story, state, pieces, camera, size, scale, chosen, intent, onChoose, onAsk } = props;
  const liveryOf = useLiveries();
  const action = useMemo(() => actionAt(story, state), [story, state]);
  const fields = fieldsOf(state);
  const radius = SHIP_ROOM * scale;
  const fanned = fanOut(
    pieces.map(({ at }) => onScreen(camera, at)),
    radius * 0.8,
  );
  const places = new Map(pieces.map(({ id }, at) => [id, fanned[at]]));
  const placeOf = (ship: string): Point => places.get(ship) ?? [0, 0];
  const lines = [...action.lines, ...(intent?.lines ?? [])];
  const pairs = new Set(lines.map(({ ship, target }) => JSON.stringify([ship, target])));
  const legs = Math.min(MOST_LEGS, Math.ceil(ALL_LEGS / pieces.length));

  const labels: Label[] = [
    ...pieces
      .map(({ id, side, hasHull, destroyed }) => {
        const damage = damageIn(action.harms.get(id) ?? [], hasHull);
        const room = id === chosen || !hasHull ? radius : radius * 0.65;
        const rank = id === chosen ? 0 : damage ? 1 : destroyed ? 3 : 2;
        return { text: id, ink: liveryOf(side).ink, at: placeOf(id), radius: room, damage, rank };
      })
      .sort((one, other) => one.rank - other.rank),
    ...fields
      .filter(({ wreck }) => !wreck)
      .map(({ id, at, radius }) => ({
        text: id,
        ink: 'ink-grey',
        at: onScreen(camera, at),
        radius: radius * camera.k,
      })),
  ];
  const shun = lines.slice(0, 40).flatMap(({ ship, target }) => {
    const [from, to] = [placeOf(ship), placeOf(target)];
    const way = direction(from, to);
    return [32, 46, 60, 80].flatMap((far) => [toward(from, way, far), toward(to, way, -far)]);
  });

  return (
    <>
      {pieces.map(({ id, side, at, heading, move }) => {
        const { ink, dashes } = liveryOf(side);
        const past = story.chronicle.pastOf(id, state.position);
        const track = trackOf(past, legs).map((each) => onScreen(camera, each));
        const course = [at, toward(at, heading, move)].map((each) => onScreen(camera, each));
        return (
          <g key={id} className={`track ${ink}`}>
            <polyline points={track.join(' ')} strokeDasharray={dashes} />
            <path
              className="stops"
              d={track
                .slice(0, -1)
                .map((stop) => `M${stop}h0`)
                .join('')}
            />
            {move > 0 && <polyline className="course" points={course.join(' ')} />}
          </g>
        );
      })}
      {fields.map((field) => (
        <Debris key={field.id} field={field} camera={camera} onAsk={onAsk} />
      ))}
      {action.salvoOn !== undefined && (
        <g
          key={state.position}
          className="salvo"
          transform={`translate(${placeOf(action.salvoOn)})`}
        >
          {[1, 1.4, 1.8].map((ring) => (
            <circle key={ring} r={radius * ring} opacity={1.9 - ring * 0.9} />
          ))}
        </g>
      )}
      {lines.map((line, at) => (
        <Fire
          key={`${state.position} ${at}`}
          line={line}
          from={placeOf(line.ship)}
          to={placeOf(line.target)}
          clear={radius}
          returned={pairs.has(JSON.stringify([line.target, line.ship]))}
          onAsk={onAsk}
        />
      ))}
      {intent?.ghost && (
        <g className={`ghost ${liveryOf(intent.ghost.side).ink}`}>
          <polyline
            points={[placeOf(intent.ghost.id), onScreen(camera, intent.ghost.at)].join(' ')}
          />
          <path
            d={liveryOf(intent.ghost.side).outline}
            transform={`translate(${onScreen(camera, intent.ghost.at)}) rotate(${intent.ghost.heading})`}
          />
        </g>
      )}
      {pieces.map((piece) => (
        <Ship
          key={piece.id}
          piece={piece}
          at={placeOf(piece.id)}
          scale={scale}
          shields={shieldsOf(state, piece.id)}
          struck={[
            ...new Set(
              action.shields.flatMap(({ ship, shield }) => (ship === piece.id ? shield : [])),
            ),
          ]}
          chosen={piece.id === chosen}
          onChoose={() => onChoose(piece.id)}
        />
      ))}
      <Labels labels={labels} size={size} shun={shun} />
    </>
  );
}
