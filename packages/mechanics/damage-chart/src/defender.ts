import { counted, SheetOptions, vesselOf } from 'enfilade/combat';
import { answer, mention, provide, type Context, type Hook, type Script } from 'enfilade/engine';
import { defaultDefender, type Box, type Choice } from './boxes.ts';
import { WEAPON_CELLS } from './names.ts';
import { AskDefender, ChooseBox } from './tokens.ts';
import type { Asking } from './walk.ts';

type ShipsChoice = Choice & { readonly ship: string };

/** Runs a procedure in a battle, and puts each of its choices to the ship's side. */
export function* defended<Result>(ship: string, asking: Asking<Result>): Script<Result> {
  let next = asking.next();
  while (!next.done) next = asking.next(yield* AskDefender({ ship, ...next.value }));
  return next.value;
}

/** Clause 7: weapons go by id and systems by name, so groupings are never options. */
const optionFor = ({ name, weapon }: Box): string => weapon?.id ?? name;

/** `the phaser that anvil loses` */
function lossTo(cell: string, ship: string): string {
  return `the ${cell === 'any-warp' ? 'warp engine box' : cell.replace(/^any-/, '')} that ${ship} loses`;
}

/** `the phaser that anvil loses to hammer's nose (row 4, 3 points left, hit 1 of three)` */
function labelOf({ ship, cell, ofThree, struck }: ShipsChoice): string {
  const { source, row, left } = struck ?? {};
  const by = source ? ` to ${mention(source.ship)}'s ${source.weapon}` : '';
  const details = [
    left && `row ${row}, ${counted(left, 'point')} left`,
    ofThree && `hit ${ofThree} of three`,
  ].filter(Boolean);
  return `${lossTo(cell, mention(ship))}${by}${details.length ? ` (${details.join(', ')})` : ''}`;
}

function* askDefender(choice: ShipsChoice, context: Context): Script<Box> {
  const usual = yield* ChooseBox(choice);
  // A box that was never offered is passed on, and the walk reports it as `ChooseBox`'s mistake.
  if (!choice.boxes.includes(usual)) return usual;

  const defender = vesselOf(context, choice.ship);
  const options = choice.boxes.map(optionFor);
  const chosen = context.choose(defender, 'box', options, optionFor(usual), () => labelOf(choice));
  if (chosen === optionFor(usual)) return usual;

  const [first = usual, ...others] = choice.boxes.filter((box) => optionFor(box) === chosen);
  return others.length ? yield* ChooseBox({ ...choice, boxes: [first, ...others] }) : first;
}

/** Damage-chart 6 and 7: the defender chooses among the boxes that qualify. */
export const defender: readonly Hook[] = [
  provide(AskDefender, askDefender),
  provide(ChooseBox, defaultDefender),
  // A logged choice has its ship and its cell only in its label. The cell is needed because a
  // weapon may have a system's name.
  answer(SheetOptions, ({ choice: { purpose, label, options }, vessel: { id } }) => {
    if (purpose !== 'box' || !label.includes(` that ${id} loses`)) return undefined;
    const kind = WEAPON_CELLS.some((cell) => label.startsWith(lossTo(cell, id))) ? 'weapon' : 'box';
    return options.map((option) => ({ option, kind, name: `${option}` }) as const);
  }),
];
