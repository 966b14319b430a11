import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { createBattle, openReplay } from 'enfilade/engine';
import { boarding } from 'enfilade/rules/boarding';
import { EnergyAllocated, EnergyChanged } from 'enfilade/rules/energy';
import { manoeuvres } from 'enfilade/rules/manoeuvres';
import { reservePower } from 'enfilade/rules/reserve-power';
import { shuttles } from 'enfilade/rules/shuttles';
import { tractors } from 'enfilade/rules/tractors';
import { builtInRules, readScenario } from 'enfilade/scenario';
import { selfPlay } from 'enfilade/testing';
import Fraction from 'fraction.js';

const DUEL_MODULES = [reservePower, manoeuvres, tractors, shuttles, boarding];

function readFile(path, from) {
  const file = resolve(dirname(from), path);
  return { file, source: readFileSync(file) };
}

function read(name) {
  const file = resolve(__dirname, '../../../examples', name);
  return readScenario(readFileSync(file), { file, rules: builtInRules, readFile });
}

const sum = (amounts) => amounts.reduce((all, each) => all.add(each), new Fraction(0));

/** The events by which a ship spent energy that it did not have. */
function overdrafts(events, ships) {
  const charge = Object.fromEntries(ships.map(({ id, systems }) => [id, systems.battery]));
  return events.filter(({ type, data: { ship, form, stores } }) => {
    if (type !== EnergyAllocated.id && type !== EnergyChanged.id) return false;
    const { batteries = charge[ship], capacitor = 0, lines = [] } = stores;
    const had = new Fraction(charge[ship]);
    charge[ship] = batteries;
    if ([batteries, capacitor, ...lines.map(({ left }) => left)].some((it) => sum([it]).lt(0))) {
      return true;
    }
    if (type === EnergyChanged.id) return false;
    const spent = form.expenses.filter(({ use }) => use !== 'the batteries');
    return sum([batteries, ...spent.map(({ cost }) => cost)]).gt(had.add(form.power));
  });
}

test('self-play with every module finds no fault, and no ship spends more than it has', () => {
  const { rules, setup } = read('duel.yaml');
  // By a wall, bow to bow, with those shields down: every order is soon within reach.
  const ships = setup.ships.map((ship, at) => ({
    ...ship,
    at: ['0202', '0204'][at],
    facing: 'DA'[at],
    speed: 4,
    shields: [0, ...ship.shields.slice(1)],
  }));
  const [{ battle, compared }] = selfPlay({ ...setup, rules, ships }, { seeds: 1, moves: 40 });

  const events = [...openReplay(battle.save(), { rules }).walk()].flatMap(
    ({ entry }) => entry.events ?? [],
  );
  expect(overdrafts(events, ships)).toEqual([]);
  expect(events.map(({ type }) => type)).toContain(EnergyAllocated.id);
  expect(compared).toBeGreaterThan(0);
});

/** A unit that arrives is logged with its fields, and so with the defaults of those that are new. */
const withoutNewFields = (key, value) =>
  key === 'breakdown' || key === 'boardingParties' ? undefined : value;

test.each(['stern-chase.yaml', 'seekers.yaml'])(
  '%s plays the same with the duel modules loaded',
  (name) => {
    const { rules, setup, dice, orders } = read(name);
    function play(...more) {
      const battle = createBattle({ ...setup, ...dice, rules: [...rules, ...more] });
      return orders.map(({ order, data, side, rolls, choices }) => {
        const { status, events } = battle.sendRaw(order, data, { side, rolls, choices });
        return JSON.parse(JSON.stringify({ status, events }, withoutNewFields));
      });
    }
    // `reserve-power` would bring `energy` to a battle that has none.
    const powered = rules.some(({ id }) => id === 'energy');
    expect(play(...DUEL_MODULES.filter((rule) => powered || rule !== reservePower))).toEqual(
      play(),
    );
  },
);
