import * as fc from 'fast-check';
import { cloak } from '../../../examples/homebrew/cloak.ts';
import { impulseMixes, spanMixes } from './impulse-random.fixture.ts';
import { spanBattles } from './span-random.fixture.ts';

/** Random battles under both rulesets, with all of their modules. */
export const fullMixes = [
  { name: 'span with its rules', battles: spanBattles({ rounds: 2 }) },
  { name: 'span with the chart', battles: spanMixes.at(-1).battles },
  { name: 'impulse with sealed fire', battles: impulseMixes.findLast(isSealed).battles },
  { name: 'impulse with every rule', battles: impulseMixes.at(-1).battles },
];

function isSealed({ name }) {
  return !name.includes('super-aegis');
}

/** The same few battles in every run. */
export const someOf = (battles, count) => fc.sample(battles, { seed: 13, numRuns: count });

function pickerFor(seed) {
  const random = fc.sample(fc.nat(), { seed: Number(seed) % 1000, numRuns: 500, unbiased: true });
  return (choices) => choices[random.pop() % choices.length];
}

/** A random battle in which ships also cloak, arrive, leave and surrender, and sides give orders. */
export function withSecrets({ start, orders }) {
  const pick = pickerFor(start.seed);
  // Some of these battles name a side after its ship, which would look like a leak.
  const sides = start.ships.map(({ side }) => side);
  const ships = start.ships.map((ship, at) => {
    const [side, player] = [`side${sides.indexOf(ship.side)}`, `player${at}`];
    return { ...ship, side, player, cloak: pick(['on', 'off', 'off']) };
  });
  const sideOf = (id) => ships.find((ship) => ship.id === id)?.side;
  const playerOf = (id) => ships.find((ship) => ship.id === id)?.player;
  const ship = () => pick(ships).id;
  const more = [
    ...Array(6).fill(() => ({ order: 'cloak', data: { ship: ship(), on: pick([true, false]) } })),
    () => ({ order: 'ready', data: { side: sideOf(ship()) } }),
    () => ({ order: pick(['withdraw', 'withdraw', 'surrender']), data: { ship: ship() } }),
    (at) => ({ order: 'add', data: { ...pick(ships), id: `late${at}`, arrives: pick([1, 2]) } }),
    () => ({ order: 'lend', data: { ship: ship(), to: playerOf(ship()) } }),
    () => ({ order: pick(['ready', 'unready']), data: { player: playerOf(ship()) } }),
    ...Array(4).fill(() => []),
  ];
  const sent = (each) => {
    const own = !['damage', 'set', 'refit', 'clear-debris'].includes(each.order);
    const side = { side: sideOf(each.data?.ship) };
    const player = { ...side, player: playerOf(each.data?.ship) };
    return own ? { ...each, ...pick([player, side, {}]) } : each;
  };
  const rules = [...start.rules, cloak.with({ firingReveals: pick([true, false]) })];
  const ask = rules.some(({ id }) => id === 'impulse') ? ['box', 'shield'] : undefined;
  return {
    start: { ...start, rules, ships, ask },
    orders: orders.flatMap((each, at) => [pick(more)(at), each].flat()).map(sent),
  };
}

/**
 * The same battle with more of the second ship's side's secrets: a hidden ship with its own player, which is given
 * `extra` orders that roll no dice, and one that is still to arrive.
 */
export function twinOf({ start, orders }) {
  const [first, second] = start.ships;
  // It comes through any debris, so it never leaves a wreck.
  const tough = second.hull === undefined ? {} : { hull: 1_000_000 };
  const ghost = {
    ...second,
    ...tough,
    id: 'ghost',
    name: first.id,
    cloak: 'on',
    player: 'haunter',
  };
  const ships = [ghost, ...start.ships, { ...second, id: 'relief', arrives: 1000 }];
  const own = (order, data) => ({ order, data: { ship: 'ghost', ...data } });
  const extra = [
    own('set', { at: first.at }),
    own('helm', { move: 1 }),
    own('move', { to: '0404' }),
    own('ew', { ecm: 1 }),
    own('pass'),
    own('lend', { to: second.player }),
  ];
  return { start: { ...start, ships }, orders, extra };
}

/** Sends an order, and yields at each question and at the end. Each question takes its last option. */
export function* playing(battle, { order, data, side, player }) {
  yield (side === undefined ? battle : battle.side(side)).sendRaw(order, data, { player });
  while (battle.waiting()) {
    const outcome = battle.answer(battle.waiting().asks.choice.options.at(-1));
    yield outcome;
    if (!('events' in outcome)) return;
  }
}
