import { Clock, counted } from 'enfilade/combat';
import { useMemo, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { IconButton } from '../shell/Icon.tsx';
import { useSize } from '../shell/use-size.ts';
import { piecesOf, surfaceOf } from './board.ts';
import { fitting, NOWHERE, onMap, widened, type Point } from './geometry.ts';
import { HexGrid, PlaneGrid } from './Grid.tsx';
import { Scene, type SceneProps } from './Scene.tsx';
import { useCamera } from './use-camera.ts';

/** The most pixels to a unit at which a battle is first shown. */
const CLOSEST = { plane: 90, hexes: 40 };
const PANS = new Map<string, Point>([
  ['ArrowLeft', [60, 0]],
  ['ArrowRight', [-60, 0]],
  ['ArrowUp', [0, 60]],
  ['ArrowDown', [0, -60]],
]);

interface Props extends SceneProps {
  readonly playing: boolean;
  onPoint(at: Point): void;
}

export function BattleMap({ playing, onPoint, ...scene }: Props): ReactNode {
  const { story, state } = scene;
  const [frame, size] = useSize<HTMLElement>();
  const svg = useRef<SVGSVGElement>(null);
  const [following, setFollowing] = useState(false);
  const surface = surfaceOf(state);
  const pieces = useMemo(() => piecesOf(state), [state]);
  const bounds = following
    ? pieces.reduce((all, { at }) => widened(all, at), NOWHERE)
    : story.chronicle.bounds;
  const fit = fitting(bounds, size, CLOSEST[surface ?? 'plane']);
  const { camera, zoomBy, panBy, reset } = useCamera(svg, fit);
  const Grid = surface === 'hexes' ? HexGrid : PlaneGrid;
  const scale = Math.min(1.25, Math.max(0.7, camera.k / 26));
  const clock = state.get(Clock, undefined)?.label;

  const refit = (follow: boolean): void => {
    setFollowing(follow);
    reset();
  };
  const pan = (key: KeyboardEvent): void => {
    const by = key.shiftKey ? PANS.get(key.key) : undefined;
    if (!by) return;
    key.preventDefault();
    panBy(...by);
  };

  return (
    <section className={`map${playing ? ' playing' : ''}`} aria-label="Map" ref={frame}>
      <svg
        ref={svg}
        {...size}
        role="img"
        tabIndex={0}
        aria-label={`${counted(pieces.length, 'ship')}, whose places are on their sheets. Shift and an arrow key pans.`}
        onKeyDown={pan}
        onClick={({ clientX, clientY, currentTarget }) => {
          const { left, top } = currentTarget.getBoundingClientRect();
          onPoint(onMap(camera, [clientX - left, clientY - top]));
        }}
      >
        {surface && size.width > 0 && (
          <>
            <Grid {...camera} {...size} />
            <Scene {...scene} pieces={pieces} camera={camera} size={size} scale={scale} />
          </>
        )}
      </svg>
      {!surface && (
        <p className="blank">
          This battle's ruleset is a plugin that the page lacks, so there is no map.
        </p>
      )}
      {clock && <p className="clock">{clock}</p>}
      <div className="tools">
        <IconButton icon="plus" label="Zoom in" onClick={() => zoomBy(1.5)} />
        <IconButton icon="minus" label="Zoom out" onClick={() => zoomBy(1 / 1.5)} />
        <IconButton icon="fit" label="Fit the whole battle" onClick={() => refit(false)} />
        <IconButton
          icon="follow"
          label="Follow the ships"
          aria-pressed={following}
          onClick={() => refit(!following)}
        />
      </div>
    </section>
  );
}
