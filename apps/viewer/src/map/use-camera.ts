import { select } from 'd3-selection';
import { zoom, zoomIdentity } from 'd3-zoom';
import { useEffect, useMemo, useState, type RefObject } from 'preact/compat';
import type { Camera } from './geometry.ts';

export interface Controls {
  readonly camera: Camera;
  zoomBy(factor: number): void;
  panBy(x: number, y: number): void;
  reset(): void;
}

/** The camera that fits the battle, with the user's own panning and zooming on top. */
export function useCamera(surface: RefObject<SVGSVGElement | null>, fit: Camera): Controls {
  const [own, setOwn] = useState(zoomIdentity);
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
    reset: () => onSurface((svg) => gestures.transform(svg, zoomIdentity)),
  };
}
