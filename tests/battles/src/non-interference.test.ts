import { autoplay, decide, random, tacticianWith } from 'enfilade/captains';
import { isSeenBy, previewAttack, reportOf, Vessels, whoseMove } from 'enfilade/combat';
import { createBattle, loadBattle, SPECTATOR, verify } from 'enfilade/engine';
import { odds } from 'enfilade/odds';
import { listOrders } from 'enfilade/orders';
import { toldTo } from '#internal/testing';
import { fullMixes, playing, someOf, twinOf, withSecrets } from './secrets.fixture.ts';

/** A side's orders at each ship that it might guess at, hidden or not. */
const guesses = ({ ship, targets }) => [
  ...targets.map((target) => ['fire', { ship, target, weapons: 'all' }]),
  ...targets.map((target) => ['withdraw', { ship: target }]),
];

/** An order that is accepted may go on to show its side anything. */
const verdict = (outcome) => ('events' in outcome ? 'accepted' : outcome);

const brief = tacticianWith({ budget: 40 });

/** All that a side can ask of a battle. Add to this whatever else comes to answer a side. */
const ASKINGS = {
  refusals(battle, seat) {
    const own = battle.fork();
    return guesses(seat).map((order) => {
      const outcome = own.sendRaw(...order, { side: seat.side, player: seat.player });
      if ('events' in outcome) expect(own.cancel() ?? own.undo()).toBeDefined();
      return verdict(outcome);
    });
  },
  previews: (battle, seat) =>
    guesses(seat).map((order) => previewAttack(battle.side(seat.side), ...order)),
  told: (battle, { side }) => toldTo(battle, side),
  players: (battle, { side, player }) => [
    whoseMove(battle.side(side)),
    listOrders(battle, { side, player, only: ['lend', 'unready'] }),
  ],
  spectators: (battle) => toldTo(battle, SPECTATOR),
  odds(battle, { side, rules }) {
    const [fire] = listOrders(battle, { side, only: ['fire'] });
    const view = loadBattle(battle.side(side).save(), { rules, standInSeed: 'odds' });
    return fire && odds(view, [{ ...fire, side }], { trials: 5, seed: 1, sampled: true }).ships;
  },
  question(battle, { side }) {
    const { state, ...waiting } = battle.side(side).waiting() ?? {};
    return waiting;
  },
  captains(battle, { side, rules }) {
    const text = battle.side(side).save();
    const decision = decide(text, { rules, captain: random, seed: 'captain' });
    // The driver works from the live view, which has the whole battle behind it.
    const { value } = autoplay(battle.fork(), { captains: { [side]: brief }, seed: 'x' }).next();
    return [decision, value.decision];
  },
};

/** The odds take as long as all the rest, and work from the view's text, so are asked less often. */
const replies = (battle, seat, round) =>
  Object.entries(ASKINGS)
    .filter(([name]) => name !== 'odds' || round % 3 === 0)
    .map(([name, ask]) => [name, ask(battle, seat)]);

/** Every key, text and word of text in a log. */
function stringsIn(log) {
  const found = new Set();
  for (const line of log.trim().split('\n')) {
    JSON.parse(line, (key, value) => {
      const text = typeof value === 'string' ? value : '';
      for (const each of [key, text, ...text.split(/[^\w-]+/)]) found.add(each);
      return value;
    });
  }
  return [...found].filter((each) => each && each.length <= 100);
}

describe.each(fullMixes)('under $name, with a cloak', ({ battles }) => {
  const samples = someOf(battles, 4).map(withSecrets);

  test('two battles that give a side the same view give it the same replies', () => {
    let compared = 0;
    for (const plan of samples.slice(0, 2)) {
      const twin = twinOf(plan);
      const { ships, rules } = plan.start;
      const targets = [ships[0].id, ships[1].id, 'ghost', 'relief'];
      const [{ side, player, id: ship }] = ships;
      const seat = { side, player, ship, targets, rules };
      const [one, other] = [plan, twin].map(({ start }) => createBattle(start));
      const alike = () => one.side(seat.side).save() === other.side(seat.side).save();
      expect(alike()).toBe(true);

      for (const [at, order] of plan.orders.entries()) {
        const { order: secret, data } = twin.extra[at % twin.extra.length];
        other.sendRaw(secret, data);
        if (!alike()) break;
        const theirs = playing(other, order);
        let asked = at % 12 === 6;
        for (const outcome of playing(one, order)) {
          const { value } = theirs.next();
          if (order.side === seat.side && value) expect(verdict(value)).toEqual(verdict(outcome));
          if (!alike() || !(asked || (at % 4 === 0 && one.waiting()))) continue;
          expect(replies(other, seat, compared)).toEqual(replies(one, seat, compared));
          asked = false;
          compared++;
        }
      }
    }
    expect(compared).toBeGreaterThan(2);
  });

  test("a side's view is the same whatever the ships that are hidden from it are called", () => {
    const { start, orders } = samples[0];
    const [{ side }, model] = start.ships;
    const [ghost] = twinOf(samples[0]).start.ships;
    function fought(ids) {
      const ghosts = ids.map((id) => ({ ...ghost, id, name: undefined }));
      const battle = createBattle({ ...start, ships: [...start.ships, ...ghosts] });
      for (const order of orders) Array.from(playing(battle, order));
      return battle;
    }
    expect(model.side).not.toBe(side);

    const log = fought([]).save();
    // Two units cannot share an id, nor can a unit and a field of debris.
    const units = new Set([...log.matchAll(/"id":"([^"]*)"/g)].map(([, id]) => id));
    for (const { weapons = [] } of start.ships) for (const { id } of weapons) units.delete(id);
    for (const { data } of orders) units.add(data?.id);
    const ids = stringsIn(log).filter((id) => !units.has(id) && !/^[\da-f]{16,}$/.test(id));
    expect(ids.length).toBeGreaterThan(100);
    const [named, numbered] = [ids, ids.map((_, at) => `ghost${at}`)].map((each) =>
      fought(each).side(side).save().split('\n'),
    );
    expect(named).toEqual(numbered);
  });

  test("a side's or a spectator's view has the ships that it can see as they are, and is told of no other", () => {
    const types = new Set();
    for (const { start, orders } of samples) {
      const battle = createBattle(start);
      const sides = [...new Set(start.ships.map(({ side }) => side)), SPECTATOR];
      battle.events$.subscribe(({ type }) => types.add(type));

      for (const order of orders) {
        const before = battle.state.read(Vessels);
        const lengths = sides.map((side) => battle.side(side).log.length);
        const outcomes = [...playing(battle, order)];
        expect(outcomes.filter(({ status }) => status === 'fault')).toEqual([]);

        for (const [at, side] of sides.entries()) {
          const view = battle.side(side);
          const seen = battle.state.read(Vessels).filter((ship) => isSeenBy(side, ship));
          expect(view.state.read(Vessels)).toEqual(seen);
          // Sealed fire is in its own side's report alone, until it resolves.
          const settled = !battle.state.slices.impulse?.orders.length;
          const { ships } = reportOf(battle.state);
          for (const [id, entry] of settled ? Object.entries(reportOf(view.state).ships) : []) {
            expect(entry).toEqual(Object.getOwnPropertyDescriptor(ships, id).value);
          }

          const shown = [...view.walk(lengths[at] + 1)].map(({ entry }) => entry);
          // A sealed order was given earlier, when its ships could be seen.
          const text = JSON.stringify(shown.filter(({ sealedTo }) => (sealedTo ?? side) === side));
          const unseen = before.filter(
            (ship) => !isSeenBy(side, ship) && !seen.some(({ id }) => id === ship.id),
          );
          expect(
            unseen.map(({ id }) => id).filter((id) => new RegExp(`[" ]${id}["' .]`).test(text)),
          ).toEqual([]);
        }
      }
      expect(verify(battle.save(), { rules: start.rules }).difference).toBeUndefined();
    }
    expect([...types]).toEqual(expect.arrayContaining(['vessel-hidden', 'vessel-revealed']));
  });
});
