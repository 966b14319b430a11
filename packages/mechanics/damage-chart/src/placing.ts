import { BoxOf, InternalDamage, vesselOf } from 'enfilade/combat';
import {
  guard,
  mention,
  provide,
  react,
  type Context,
  type Hook,
  type Script,
  type View,
} from 'enfilade/engine';
import { map } from 'rxjs';
import type { ChartWeapon } from './boxes.ts';
import { defended } from './defender.ts';
import { BoxesDestroyed, RowStruck, reachedExcess, type RowChoice } from './events.ts';
import { hasChart } from './fields.ts';
import { sheetOf } from './state.ts';
import {
  chartOf,
  ChooseRow,
  DestroyBoxes,
  PlaceHit,
  throwerOf,
  RowAfterExcess,
  WalkRow,
  type InternalHit,
} from './tokens.ts';
import { pointByPoint, Volley, Walk } from './walk.ts';

export function weaponsOf(view: View, { ship, sheltered }: InternalHit): ChartWeapon[] {
  const away = new Set(sheltered);
  const standing: ChartWeapon[] = [];
  for (const weapon of vesselOf(view, ship).weapons) {
    const { id, type, destroyed } = weapon;
    const box = destroyed ? undefined : view.get(BoxOf, weapon);
    if (box) standing.push({ id, type, sheltered: away.has(id), ...box });
  }
  return standing;
}

function* placeHit(context: Context, hit: InternalHit, volley: Volley): Script {
  const { ship, source } = hit;
  const weapons = (): ChartWeapon[] => weaponsOf(context, hit);
  let diverted: RowChoice | undefined;
  let first = true;

  for (let left = hit.amount; left > 0 && !vesselOf(context, ship).destroyed;) {
    const choice: RowChoice = diverted ?? (yield* ChooseRow({ hit, first, left }));
    const { row } = choice;
    const chart = chartOf(context, vesselOf(context, ship));
    const sheet = sheetOf(context, ship);
    const walk = new Walk({ chart, row, left, sheet, weapons, volley, source });
    first = (yield* WalkRow({ hit, walk })) === 'afresh';
    const { path, losses, fatal } = walk.outcome;
    yield DestroyBoxes({ ship, source, ...choice, path, losses, fatal });

    left = walk.left;
    if (left && reachedExcess({ path })) diverted = yield* RowAfterExcess({ hit, row, left });
  }
}

/** Damage-chart 1 to 7: internal damage goes to the chart. */
export const placing: readonly Hook[] = [
  guard([RowStruck, BoxesDestroyed]),
  react(InternalDamage, (hit$, view) => {
    // The stream starts afresh with each command, so a volley ends with its command.
    const volleys = new Map<string, Volley>();
    const volleyOf = ({ ship, volley: name }: InternalHit): Volley => {
      if (name === undefined) return new Volley();
      const key = `${ship.length} ${ship} ${name}`;
      const volley = volleys.get(key) ?? new Volley();
      volleys.set(key, volley);
      return volley;
    };
    return hit$.pipe(
      map((hit) =>
        hasChart(view, vesselOf(view, hit.ship))
          ? PlaceHit({ hit, volley: volleyOf(hit) })
          : undefined,
      ),
    );
  }),

  provide(PlaceHit, ({ hit, volley }, context) => placeHit(context, hit, volley)),
  provide(ChooseRow, ({ hit, left = hit.amount }, context) => {
    const label = (): string =>
      `the row of ${mention(hit.ship)}'s damage chart${hit.amount > 1 ? `, ${left} of ${hit.amount} points left` : ''}`;
    const roll = context.dice.roll('2d6', 'chart', label, throwerOf(context, hit));
    return { row: roll, how: 'rolled', roll };
  }),
  provide(WalkRow, ({ hit, walk }) => defended(hit.ship, pointByPoint(walk))),
  provide(RowAfterExcess, () => undefined),
];
