import { hasFleet } from '#internal/combat';
import { BattleOutcome, Clock, counted, PlaceAt, showEnding, type Place } from 'enfilade/combat';
import { byId } from 'enfilade/engine';
import { useMemo, useRef, useState, type ReactNode } from 'preact/compat';
import { useSize } from '../browser/use-size.ts';
import { IconButton } from '../shell/buttons.tsx';
import { boardOf, piecesOf } from './board.ts';
import { fitting, NOWHERE, onMap, widened, type Point } from './geometry.ts';
import { Grid } from './Grid.tsx';
import { Reach } from './Reach.tsx';
import { Scene, type SceneProps } from './Scene.tsx';
import { useCamera } from './use-camera.ts';

/** The most pixels to a unit at which a battle is first shown. */
const CLOSEST = { plane: 90, hexes: 40, squares: 56 };
const PANS = new Map<string, Point>([
  ['ArrowLeft', [60, 0]],
  ['ArrowRight', [-60, 0]],
  ['ArrowUp', [0, 60]],
  ['ArrowDown', [0, -60]],
]);

interface Props extends SceneProps {
  readonly playing?: boolean;
  /** Whether ships are being placed, so that the map must not move under the pointer. */
  readonly holdsStill?: boolean;
  /** A point was chosen. It has no place if it is off the board. */
  readonly onPoint?: ((at: Point, place: Place | undefined) => void) | undefined;
}

/** The map of one state, on which to pick a ship or a place, and to show what is planned. */
export function BattleMap({ playing, holdsStill, onPoint, ...scene }: Props): ReactNode {
  const { story, state, chosen, planned } = scene;
  const [frame, size] = useSize<HTMLElement>();
  const svg = useRef<SVGSVGElement>(null);
  const [following, setFollowing] = useState(false);
  const [showsReach, showReach] = useState(false);
  const board = boardOf(state);
  const pieces = useMemo(() => piecesOf(state), [state]);
  const bounds =
    story && !following
      ? story.index.bounds
      : pieces.reduce((all, { at }) => widened(all, at), NOWHERE);
  // Ships that are yet to be placed need room.
  const fit = fitting(bounds, size, CLOSEST[board?.grid ?? 'plane'] / (holdsStill ? 2 : 1));
  const watched =
    holdsStill && !following ? { ...size, points: pieces.map(({ at }) => at) } : undefined;
  const { camera, zoomBy, panBy, reset } = useCamera(svg, fit, watched);
  const scale = Math.min(1.25, Math.max(0.6, camera.k / 26));
  const clock = state.get(Clock, undefined)?.label;
  const outcome = hasFleet(state) ? state.get(BattleOutcome, undefined) : undefined;
  const armed = planned?.reach?.ship ?? (showsReach ? chosen : undefined);
  const reaching = armed === undefined ? undefined : byId(pieces, armed);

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
        tabindex={0}
        aria-label={`${counted(pieces.length, 'ship')}, whose places are on their sheets. Shift and an arrow key pans.`}
        onKeyDown={pan}
        onClick={({ clientX, clientY, currentTarget }) => {
          const { left, top } = currentTarget.getBoundingClientRect();
          const at = onMap(camera, [clientX - left, clientY - top]);
          onPoint?.(at, state.get(PlaceAt, at));
        }}
      >
        {size.width > 0 && (
          <>
            {board && (
              <Grid state={state} grid={board.grid} unit={board.unit} {...camera} {...size} />
            )}
            {reaching && (
              <Reach {...{ state, camera }} piece={reaching} weapons={planned?.reach?.weapons} />
            )}
            <Scene {...scene} pieces={pieces} camera={camera} size={size} scale={scale} />
          </>
        )}
      </svg>
      {!hasFleet(state) && (
        <p className="blank">
          This battle's ruleset is a plugin that the page lacks, so there is no map.
        </p>
      )}
      {clock && <p className="clock">{clock}</p>}
      {outcome && (
        <p className="outcome" role="status">
          {showEnding(outcome)}
        </p>
      )}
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
        {board && (
          <IconButton
            icon="reach"
            label="Show the reach of the chosen ship's weapons"
            aria-pressed={showsReach}
            onClick={() => showReach(!showsReach)}
          />
        )}
      </div>
    </section>
  );
}
