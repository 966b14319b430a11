import { CourseAhead, IsExpendable, nameOf, type Marker as Shown } from 'enfilade/combat';
import { byId, type Snapshot } from 'enfilade/engine';
import { useMemo, type ReactNode } from 'preact/compat';
import { shieldsOf } from '../sheets/sheet.ts';
import { useSideStyles } from '../shell/sides.tsx';
import { damageAt, type Story } from '../story/story.ts';
import { trackOf } from '../story/past.ts';
import { actionAt, type Planned } from './action.ts';
import { boardOf, markersOf, pitchOf, vesselsOf, type Piece } from './board.ts';
import { Fire } from './Fire.tsx';
import { direction, onScreen, toward, type Camera, type Point, type Size } from './geometry.ts';
import { Labels, type Label } from './Labels.tsx';
import { Marker } from './Marker.tsx';
import { Ship } from './Ship.tsx';
import { spread } from './spread.ts';
import { Track } from './Track.tsx';

/** The legs of track drawn for all ships together, and the most for one. */
const [ALL_LEGS, MOST_LEGS] = [4000, 60];
/** The radius that each kind of thing takes, in pixels at full scale. */
const ROOM = { chosen: 26, shielded: 21, ship: 15, station: 16, small: 11, seeker: 9, marker: 10 };

export interface SceneProps {
  readonly state: Snapshot;
  /** Gives the tracks, and what the latest command did. */
  readonly story?: Story | undefined;
  readonly chosen?: string | undefined;
  readonly planned?: Planned | undefined;
  readonly onChoose?: ((ship: string) => void) | undefined;
  readonly onAsk?: ((event: number) => void) | undefined;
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
  const { story, state, pieces, camera, size, scale, chosen, planned, onChoose, onAsk } = props;
  const styleOf = useSideStyles();
  const action = useMemo(() => actionAt(story, state), [story, state]);
  const { ships, gone, markers } = useMemo(() => {
    const legs = Math.min(MOST_LEGS, Math.ceil(ALL_LEGS / pieces.length));
    const behind = (id: string): Point[] => trackOf(story?.index.pastOf(id, state.position), legs);
    const ships = pieces.map((piece) => {
      const shields = shieldsOf(state, piece.vessel);
      return {
        piece,
        shields,
        room: ROOM[shields.length ? 'shielded' : (piece.shape ?? 'ship')],
        behind: behind(piece.id),
        course: [{ at: piece.at }, ...(state.get(CourseAhead, piece.vessel) ?? [])],
        damage: story ? damageAt(story, piece.id, state.position) : 0,
      };
    });
    const gone = vesselsOf(state)
      .filter((vessel) => vessel.withdrawn && !state.get(IsExpendable, vessel))
      .map(({ id, side }) => ({ id, side, behind: behind(id) }));
    return { ships, gone, markers: markersOf(state) };
  }, [story, state, pieces]);

  const discs = ships.map(({ piece, room }) => ({
    at: onScreen(camera, piece.at),
    radius: room * scale,
  }));
  const spreadOut = spread(discs);
  const places = new Map(pieces.map(({ id }, at) => [id, spreadOut[at]]));
  const placeOf = (ship: string): Point => places.get(ship) ?? [0, 0];
  const radiusOf = ({ radius = 0 }: Shown): number => radius * pitchOf(boardOf(state)) * camera.k;
  const lines = [...action.lines, ...(planned?.lines ?? [])].filter(
    ({ ship, target }) => places.has(ship) && places.has(target),
  );
  const pairs = new Set(lines.map(({ ship, target }) => JSON.stringify([ship, target])));
  const clear = ROOM.chosen * scale;
  const ghost = planned?.ghost;
  const moving = ghost && byId(pieces, ghost.id);

  const labels: Label[] = [
    ...ships
      .map(({ piece: { id, side, destroyed, shape }, room, damage }) => ({
        text: nameOf(state, id),
        ink: styleOf(side).ink,
        at: placeOf(id),
        radius: (id === chosen ? ROOM.chosen : room + 1) * scale,
        damage,
        rank: id === chosen ? 0 : damage ? 1 : destroyed || shape === 'seeker' ? 3 : 2,
      }))
      .sort((one, other) => one.rank - other.rank),
    ...markers
      .filter(({ ship }) => ship === undefined)
      .map((marker) => ({
        text: marker.label,
        ink: marker.side === undefined ? 'ink-grey' : styleOf(marker.side).ink,
        at: onScreen(camera, marker.at),
        // A wide zone is labelled at its centre, and other labels may lie over it.
        radius:
          radiusOf(marker) > 2 * clear ? ROOM.marker : Math.max(ROOM.marker, radiusOf(marker)),
      })),
  ];
  const avoid = lines.slice(0, 40).flatMap(({ ship, target }) => {
    const [from, to] = [placeOf(ship), placeOf(target)];
    const way = direction(from, to);
    return [32, 46, 60, 80].flatMap((far) => [toward(from, way, far), toward(to, way, -far)]);
  });

  return (
    <>
      {gone.map(({ id, side, behind }) => (
        <Track key={id} {...{ side, behind, camera }} />
      ))}
      {ships.map(({ piece: { id, side }, behind, course }) => (
        <Track key={id} {...{ side, behind, course, camera }} chosen={id === chosen} />
      ))}
      {markers.map((marker, at) => (
        <Marker key={at} marker={marker} camera={camera} radius={radiusOf(marker)} onAsk={onAsk} />
      ))}
      <path
        className="tethers"
        d={discs.map(({ at }, n) => (at === spreadOut[n] ? '' : `M${at}L${spreadOut[n]}`)).join('')}
      />
      {action.converging
        .filter((ship) => places.has(ship))
        .map((ship) => (
          <g
            key={`${state.position} ${ship}`}
            className="salvo"
            transform={`translate(${placeOf(ship)})`}
          >
            {[1, 1.4, 1.8].map((ring) => (
              <circle key={ring} r={clear * ring} opacity={1.9 - ring * 0.9} />
            ))}
          </g>
        ))}
      {lines.map((line, at) => (
        <Fire
          key={`${state.position} ${at}`}
          line={line}
          title={`${nameOf(state, line.ship)} at ${nameOf(state, line.target)}: ${line.label ?? line.result}`}
          from={placeOf(line.ship)}
          to={placeOf(line.target)}
          clear={clear}
          returned={pairs.has(JSON.stringify([line.target, line.ship]))}
          onAsk={onAsk}
        />
      ))}
      {ghost && moving && (
        <g className={`ghost ${styleOf(moving.side).ink}`}>
          <polyline points={[placeOf(ghost.id), onScreen(camera, ghost.at)].join(' ')} />
          <path
            d={styleOf(moving.side).outline}
            transform={`translate(${onScreen(camera, ghost.at)}) rotate(${ghost.heading ?? 0})`}
          />
        </g>
      )}
      {ships.map(({ piece, shields, room }) => (
        <Ship
          key={piece.id}
          {...{ piece, shields, room, scale }}
          name={nameOf(state, piece.id)}
          at={placeOf(piece.id)}
          struck={action.struck.filter(({ ship }) => ship === piece.id).map(({ row }) => row)}
          chosen={piece.id === chosen}
          onChoose={() => onChoose?.(piece.id)}
        />
      ))}
      <Labels labels={labels} size={size} avoid={avoid} />
    </>
  );
}
