import { vesselOf, type PickedLoss } from 'enfilade/combat';
import type { Live } from 'enfilade/engine';
import type { ChartWeapon } from './boxes.ts';
import { reachedExcess } from './events.ts';
import { weaponsOf } from './placing.ts';
import { sheetOf } from './state.ts';
import { chartOf, WalkRow, type InternalHit } from './tokens.ts';
import { Volley, Walk } from './walk.ts';

/**
 * What one volley would take along a row, in order, as far as excess damage or the hit's `amount`.
 * It previews `WalkRow`, and changes nothing. Where a walk leaves the rest of its hit to other rows,
 * it counts in hits, and otherwise in the points of one hit.
 */
export function lossesAlong(battle: Live, hit: InternalHit, row: number): PickedLoss[] {
  const { state: view } = battle;
  const chart = chartOf(view, vesselOf(view, hit.ship));
  const volley = new Volley();
  const all: PickedLoss[] = [];
  const weapons = (): ChartWeapon[] =>
    weaponsOf(view, hit).filter(
      ({ id }) => !all.some(({ kind, name }) => kind === 'weapon' && name === id),
    );
  let [sheet, left] = [sheetOf(view, hit.ship), hit.amount];

  for (let hits = 1, points = 1; left > 0; hits++) {
    const walk = new Walk({ chart, row, left, sheet, weapons, volley });
    const tried = battle.preview(WalkRow({ hit, walk }));
    if (tried.status !== 'allowed') break;
    const unit = tried.result === 'afresh' ? 'point' : 'hit';
    const add = (kind: PickedLoss['kind'], name: string, amount: number): void => {
      const [from, to] = unit === 'hit' ? [hits, hits] : [points, points + amount - 1];
      const last = all.at(-1);
      const before = last?.kind === kind && last.name === name ? all.pop() : undefined;
      const sum = amount + (before?.amount ?? 0);
      all.push({ kind, name, amount: sum, unit, from: before?.from ?? from, to });
      points += amount;
    };
    const { outcome } = walk;
    for (const { box, count, weapon } of outcome.losses) {
      add(weapon === undefined ? 'box' : 'weapon', weapon ?? box, count);
    }
    if (outcome.fatal) add('vessel', hit.ship, 1);
    if (reachedExcess(outcome)) break;
    ({ sheet, left } = walk);
  }
  return all;
}
