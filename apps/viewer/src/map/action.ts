import type { LoggedEvent, Snapshot } from 'enfilade/engine';
import { AttackRejudged, Salvo } from 'enfilade/rules/time-on-target';
import { CurrentImpulse, DefencesStruck, ShotJudged } from 'enfilade/rulesets/impulse';
import { GunneryTested } from 'enfilade/rulesets/span';
import { commandBehind, type Story } from '../story/chronicle.ts';
import { harmsByShip, type Harm } from '../story/harm.ts';
import { keeps } from './board.ts';

/** One shot that was rolled, under either ruleset. */
export interface Shot {
  readonly ship: string;
  readonly weapon: string;
  readonly target: string;
  readonly hit: boolean;
}

export function shotIn(event: LoggedEvent<unknown>): Shot | undefined {
  if (GunneryTested.is(event)) return { ...event.data, hit: event.data.hit !== undefined };
  return ShotJudged.is(event) ? { ...event.data, hit: event.data.damage !== undefined } : undefined;
}

/** All the fire of one ship at one target. `sealed` fire waits, and `planned` is not yet ordered. */
export interface LineOfFire {
  readonly ship: string;
  readonly target: string;
  readonly result: 'hit' | 'miss' | 'sealed' | 'planned';
  readonly event?: number;
}

/** What the map shows of the latest entry. */
export interface Action {
  readonly lines: readonly LineOfFire[];
  /** The ship on which a salvo converges. */
  readonly salvoOn: string | undefined;
  readonly shields: readonly { readonly ship: string; readonly shield: number }[];
  readonly harms: ReadonlyMap<string, readonly Harm[]>;
}

function linesIn(events: readonly LoggedEvent<unknown>[], state: Snapshot): LineOfFire[] {
  const lines = new Map<string, LineOfFire>();
  const draw = (line: LineOfFire): void => {
    const key = JSON.stringify([line.ship, line.target]);
    if (lines.get(key)?.result !== 'hit') lines.set(key, line);
  };
  const waiting = keeps(state, CurrentImpulse) ? state.read(CurrentImpulse).orders : [];
  for (const { attack, event } of waiting) {
    draw({ ship: attack.ship, target: attack.target, result: 'sealed', event });
  }
  for (const event of events) {
    const shot = AttackRejudged.is(event) ? event.data : shotIn(event);
    if (!shot) continue;
    const { ship, target, hit } = shot;
    draw({ ship, target, result: hit ? 'hit' : 'miss', event: event.n });
  }
  return [...lines.values()];
}

export function actionAt({ replay }: Story, state: Snapshot): Action {
  const command = state.position ? commandBehind(replay, replay.entry(state.position)) : undefined;
  const events = command?.events ?? [];
  const lines = linesIn(events, state);
  const shields = events
    .filter(DefencesStruck.is)
    .flatMap(({ data: { ship, shields } }) => shields.map(({ shield }) => ({ ship, shield })));
  const salvoOn = command?.order === Salvo.id ? lines[0]?.target : undefined;
  return { lines, salvoOn, shields, harms: harmsByShip(events) };
}
