import { folded, PlayerSides, Speller } from 'enfilade/engine';
import type { AnyRule, Live, Rulebook } from 'enfilade/engine';
import { DryRun } from './dry-run.ts';
import { OrderReader } from './orders.ts';
import { ASIDES } from './own-fields.ts';
import { ReadState } from './read-state.ts';
import { RulesAtHand } from './rules-at-hand.ts';
import type { ScenarioOrder } from './scenario.ts';
import type { ReadFile } from './ship-files.ts';
import { Shorthand } from './shorthand.ts';
import { entriesOf, isNothing, type Node } from './text/nodes.ts';
import { parse } from './text/parse.ts';
import { Roster, type NamedShip } from './values/roster.ts';
import { rejectField } from './values/unknown-fields.ts';

/** What `readOrders` needs. */
export interface OrdersOptions {
  /** What to call the file in a mistake. */
  readonly file: string;
  /** The battle's modules. */
  readonly rulebook: Rulebook;
  /** The modules at hand, to say which would bring an order or a field that is not known. */
  readonly rules: readonly AnyRule[];
  /** The battle's vessels as they stand. */
  readonly ships: readonly NamedShip[];
  /** The side whose file this is. A `side` beside an order may then name no other. */
  readonly side?: string | undefined;
  /** The player whose file this is. A `player` beside an order may then name no other. */
  readonly player?: string | undefined;
  /** The battle, or that side's view. With it, an order may name what an earlier one launches. */
  readonly battle?: Pick<Live, 'simulator'> | undefined;
  /** Without it, naming a ship file is a mistake. */
  readonly readFile?: ReadFile | undefined;
}

/** The orders under `orders`, or else the whole file. */
function ordersIn(shorthand: Shorthand, root: Node): Node {
  if (root.kind !== 'mapping') return root;
  const has = (name: string): boolean => root.entries.some(({ key }) => folded(key.text) === name);
  if (has('rules') && has('ships')) {
    const message =
      'This is a whole scenario, and a battle in play takes only orders. Put the new ones in a file of their own.';
    shorthand.readState.refuse(root, message);
  }
  if (!has('orders')) return root;
  const names = new Speller(['orders', ...ASIDES]);
  const entries = entriesOf(shorthand.readState, root, names);
  const home = (): string => 'A battle in play takes only "orders".';
  for (const [name, entry] of entries) {
    if (!names.find(name)) rejectField(shorthand.readState, entry, names, { home });
  }
  return entries.get('orders')?.value ?? root;
}

/** More orders for a battle in play: a list, one order, or `orders:`. Throws a `ScenarioError`. */
export function readOrders(
  source: string | Uint8Array,
  { file, rulebook, rules, ships, side, player, battle, readFile }: OrdersOptions,
): ScenarioOrder[] {
  const readState = new ReadState(file);
  const root = parse(readState, { file, source });
  if (isNothing(root)) readState.refuse(root, 'This is empty. Give an order, or a list of them.');
  const shorthand = new Shorthand(readState, new RulesAtHand(rules), rulebook, readFile);
  const roster = new Roster(ships, new DryRun(rulebook, () => battle?.simulator()));
  // A player may have no ship left.
  const players = battle?.simulator().view().get(PlayerSides, undefined);
  for (const each of players?.keys() ?? []) roster.addPlayer(each);
  const reader = new OrderReader(shorthand, roster, { side, player });
  return readState.finish(reader.list(ordersIn(shorthand, root)));
}
