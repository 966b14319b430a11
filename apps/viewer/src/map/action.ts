import { hasFleet } from '#internal/combat';
import { MapTies, ShotFired, type Pose, type Tie } from 'enfilade/combat';
import type { Snapshot } from 'enfilade/engine';
import { commandAt, type Story } from '../story/story.ts';
import { illustrationsOf } from './board.ts';

/** All the fire of one ship at one target, or a tie between them. `planned` is not yet ordered. */
export interface LineOfFire {
  readonly ship: string;
  readonly target: string;
  readonly result: 'hit' | 'miss' | 'planned' | Tie['kind'];
  readonly label?: string | undefined;
  readonly event?: number | undefined;
}

/** What the map shows of something that is not yet done. */
export interface Planned {
  readonly lines?: readonly LineOfFire[] | undefined;
  /** A ship where a move would leave it. */
  readonly ghost?: (Pose & { readonly id: string }) | undefined;
  /** Weapons whose reach to draw. */
  readonly reach?: { readonly ship: string; readonly weapons: readonly string[] } | undefined;
}

/** What the map shows of the latest entry. */
export interface Action {
  readonly lines: readonly LineOfFire[];
  /** The ships on which fire converges. */
  readonly converging: readonly string[];
  /** The rows of ships' sheets that were struck. */
  readonly struck: readonly { readonly ship: string; readonly row: string }[];
}

export function actionAt(story: Story | undefined, state: Snapshot): Action {
  const lines = new Map<string, LineOfFire>();
  const converging = new Set<string>();
  const struck: { ship: string; row: string }[] = [];
  const draw = (line: LineOfFire): void => {
    const key = JSON.stringify([line.ship, line.target]);
    if (lines.get(key)?.result !== 'hit') lines.set(key, line);
  };
  for (const { kind, ...tie } of hasFleet(state) ? state.get(MapTies, undefined) : []) {
    draw({ ...tie, result: kind });
  }
  for (const event of (story && commandAt(story.replay, state.position)?.events) ?? []) {
    const shots: { ship: string; target: string; hit: boolean }[] =
      story?.replay.rulebook.readAs(ShotFired, event) ?? [];
    for (const each of illustrationsOf(state, event)) {
      if (each.kind === 'shot') shots.push(each);
      if (each.kind === 'converge') converging.add(each.ship);
      if (each.kind === 'struck') struck.push({ ship: each.ship, row: each.row });
    }
    for (const { ship, target, hit } of shots) {
      draw({ ship, target, result: hit ? 'hit' : 'miss', event: event.n });
    }
  }
  return { lines: [...lines.values()], converging: [...converging], struck };
}
