import { BoardEdge } from 'enfilade/combat';
import type { Snapshot } from 'enfilade/engine';
import { useMemo, type ReactNode } from 'preact/compat';
import { onScreen, type Camera, type Size } from './geometry.ts';

interface Props {
  readonly state: Snapshot;
  readonly camera: Camera;
  readonly size: Size;
}

/** Shades what is off the board, where the board has an edge. */
export function Beyond({ state, camera, size: { width, height } }: Props): ReactNode {
  const edge = useMemo(() => state.get(BoardEdge, undefined), [state]);
  if (!edge?.length) return null;
  const board = edge.map((at) => onScreen(camera, at).map((pixels) => pixels.toFixed(1)));
  // The board is a hole in a frame. Any of it beyond the frame is out of sight.
  return <path className="beyond" d={`M-2-2H${width + 2}V${height + 2}H-2ZM${board.join(' ')}Z`} />;
}
