import { byId } from 'enfilade/engine';
import { useMemo, useState } from 'react';
import { hexUnder, piecesOf, surfaceOf } from '../map/board.ts';
import { apart, direction, type Point } from '../map/geometry.ts';
import type { Session } from '../shell/session.ts';
import type { Branch, Order } from './branch.ts';
import { BLANK, type Choices, type Draft, type Intent } from './draft.ts';
import { planFire, type FirePlan } from './fire-plan.ts';
import { planMove, type MovePlan } from './move-plan.ts';

/** The order in the making, which the forms and the map share. */
export interface Ordering {
  readonly branch: Branch;
  readonly ship: string;
  readonly draft: Draft;
  readonly fire: FirePlan | undefined;
  readonly move: MovePlan | undefined;
  readonly intent: Intent;
  change(changes: Partial<Draft>): void;
  choose(choices: Choices): void;
  send(order: Order): void;
  /** A ship was chosen on the map: an enemy is a target, and a friend is taken in hand. */
  pick(ship: string): void;
  /** A place was chosen on the map, to move to. */
  point(at: Point): void;
}

/** Orders are given only at the end of a branch, where the next order would go. */
export function useOrdering(session: Session, open: boolean): Ordering | undefined {
  const { branch, story, position, ship } = session.view;
  const [held, hold] = useState({ story, ship, draft: BLANK });
  if (held.story !== story || held.ship !== ship) {
    // A salvo is gathered from ship to ship, but does not outlast the state that it was judged in.
    const salvo = held.story === story ? held.draft.salvo : [];
    const target = held.ship === ship || salvo.length ? held.draft.target : undefined;
    hold({ story, ship, draft: { tab: held.draft.tab, target, choices: {}, salvo } });
  }
  const { draft } = held;
  const live =
    open && position === story.chronicle.length && held.story === story && held.ship === ship;
  const plans = useMemo(() => {
    if (!branch || !live || ship === undefined) return undefined;
    const fire = draft.tab === 'fire' ? planFire(branch.battle, ship, draft) : undefined;
    const move = draft.tab === 'move' ? planMove(branch.battle, ship, draft.choices) : undefined;
    return { branch, ship, fire, move };
  }, [branch, story, live, ship, draft]);
  if (!plans) return undefined;

  const { fire, move } = plans;
  const { state } = plans.branch.battle;
  const change = (changes: Partial<Draft>): void =>
    hold({ ...held, draft: { ...draft, ...changes } });
  const choose = (choices: Choices): void => change({ choices: { ...draft.choices, ...choices } });
  const pieces = piecesOf(state);
  const own = byId(pieces, plans.ship);
  const lines = fire
    ? [...draft.salvo, fire.attack]
        .filter(({ weapons }) => weapons.length)
        .map((attack) => ({ ship: attack.ship, target: fire.target, result: 'planned' as const }))
    : [];
  return {
    ...plans,
    draft,
    intent: { lines, ghost: move?.ghost },
    change,
    choose,
    send: (order) => session.play((branch) => branch.send(order, session.view.ownDice)),
    pick: (id) => {
      if (!fire || byId(pieces, id)?.side === own?.side) session.choose(id);
      else if (!draft.salvo.length) change({ target: id });
    },
    point: (at) => {
      if (!move || !own) return;
      if (surfaceOf(state) === 'hexes') return choose({ to: hexUnder(at) });
      const heading = Math.round(direction(own.at, at) + 360) % 360;
      choose({ heading: String(heading), move: String(Math.round(apart(own.at, at))) });
    },
  };
}
