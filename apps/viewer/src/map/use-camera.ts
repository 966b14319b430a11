import { select } from 'd3-selection';
import { zoom, zoomIdentity } from 'd3-zoom';
import { useEffect, useMemo, useState, type RefObject } from 'preact/compat';
import { onScreen, type Camera, type Point, type Size } from './geometry.ts';

export interface Controls {
  readonly camera: Camera;
  zoomBy(factor: number): void;
  panBy(x: number, y: number): void;
  reset(): void;
}

/** What a camera that holds still must have in sight. */
interface Watched extends Size {
  readonly points: readonly Point[];
}

const losesSight = (camera: Camera, { points, width, height }: Watched): boolean =>
  points
    .map((at) => onScreen(camera, at))
    .some(([x, y]) => x < 0 || y < 0 || x > width || y > height);

/**
 * The camera that fits the battle, with the user's own panning and zooming on top. With `watched` it
 * keeps its first fit. It fits again on a reset, on a change of width, and when a point goes out of
 * sight while the user has neither panned nor zoomed.
 */
export function useCamera(
  surface: RefObject<SVGSVGElement | null>,
  fitted: Camera,
  watched?: Watched,
): Controls {
  const [own, setOwn] = useState(zoomIdentity);
  const [held, hold] = useState<{ fit?: Camera; width?: number | undefined }>({});
  const holds = watched && held.width === watched.width ? held.fit : undefined;
  const isLost = holds && watched && own === zoomIdentity && losesSight(holds, watched);
  const fit = holds && !isLost ? holds : fitted;
  Object.assign(held, { fit, width: watched?.width });
  const gestures = useMemo(
    () =>
      zoom<SVGSVGElement, unknown>()
        .scaleExtent([0.1, 10_000])
        .clickDistance(4)
        .on('zoom', ({ transform }) => setOwn(transform)),
    [],
  );
  const onSurface = (act: (svg: Parameters<typeof gestures>[0]) => void): void => {
    if (surface.current) act(select(surface.current));
  };
  useEffect(() => onSurface(gestures), [gestures]);

  return {
    camera: { k: fit.k * own.k, x: own.applyX(fit.x), y: own.applyY(fit.y) },
    zoomBy: (factor) => onSurface((svg) => gestures.scaleBy(svg, factor)),
    panBy: (x, y) => onSurface((svg) => gestures.translateBy(svg, x / own.k, y / own.k)),
    reset() {
      hold({});
      onSurface((svg) => gestures.transform(svg, zoomIdentity));
    },
  };
}
