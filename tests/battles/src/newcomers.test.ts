import { createBattle, Rulebook } from 'enfilade/engine';
import { builtInRules } from 'enfilade/scenario';
import { fullMixes, someOf } from './secrets.fixture.ts';

/** These rules, and each other built-in one that they can be loaded with. */
function withAll(rules) {
  return builtInRules.reduce((loaded, rule) => {
    try {
      return new Rulebook([...loaded, rule]).modules.map((module) => module.rule);
    } catch {
      return loaded;
    }
  }, rules);
}

const unnumbered = ({ events, rolls }) => ({
  events: events.map(({ type, by, data }) => ({ type, by, data })),
  rolls: rolls.map(({ purpose, total }) => [purpose, total]),
});

function story(battle, orders) {
  const outcomes = orders.map(({ order, data }) => battle.sendRaw(order, data));
  const slices = JSON.stringify(battle.state.slices, (key, value) =>
    ['event', 'moved'].includes(key) ? undefined : value,
  );
  return [outcomes.map((each) => (each.command ? unnumbered(each.command) : each)), slices];
}

test.each(fullMixes)(
  'under $name, a ship added before the first order plays as if it had been in the setup',
  ({ battles }) => {
    for (const [at, { start, orders }] of someOf(battles, 8).entries()) {
      const rules = at % 2 ? withAll(start.rules) : start.rules;
      // Two sides are there from the start, so that no rule ends the battle at once.
      const late = createBattle({ ...start, rules, ships: start.ships.slice(0, 2) });
      for (const ship of start.ships.slice(2))
        expect(late.sendRaw('add', ship).status).toBe('done');
      expect(story(late, orders)).toEqual(story(createBattle({ ...start, rules }), orders));
    }
  },
);
