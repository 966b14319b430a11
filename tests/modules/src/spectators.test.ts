import { reportOf, Vessels, waitingFor } from 'enfilade/combat';
import { createBattle, exportLog, Follower, openReplay, openView } from 'enfilade/engine';
import { SPECTATOR, verify } from 'enfilade/engine';
import { listOrders } from 'enfilade/orders';
import { victory } from 'enfilade/rules/victory';
import { impulse } from 'enfilade/rulesets/impulse';
import { cloak } from '../../../examples/homebrew/cloak.ts';

const rules = [impulse, cloak, victory];
const hull = {
  shields: [20, 20, 20, 20, 20, 20],
  systems: { bridge: 1, 'excess-damage': 2 },
  weapons: [{ id: 'gun', type: 'phaser-1' }],
};
const wren = { ...hull, id: 'wren', side: 'blue', at: '1010', facing: 'D' };
const stoat = { ...hull, id: 'stoat', side: 'spectator', at: '1012', facing: 'A' };
const ghost = { ...stoat, id: 'ghost', at: '1013', cloak: 'on' };
const start = (ships = [wren, stoat, ghost]) => createBattle({ rules, ships, seed: 'unseen' });
const FIRE = { ship: 'wren', target: 'stoat', weapons: 'all' };
const ordersIn = (view) => [...view.walk()].map(({ entry }) => entry.order);

describe('crews 10: a spectator', () => {
  test('sees no seed and no hidden ship, and sealed fire only once it resolves', () => {
    const battle = start();
    const view = battle.spectator();
    battle.side('blue').send('fire', FIRE);
    expect(ordersIn(view)).toEqual([]);
    battle.send('advance', {});
    expect(ordersIn(view)).toEqual(['fire', 'advance']);
    expect(view.state.read(Vessels).map(({ id }) => id)).toEqual(['wren', 'stoat']);
    expect(view.save()).not.toMatch(/ghost|unseen/);
    expect(waitingFor(view)).toEqual(['blue', 'spectator']);
  });

  test('has a log that can be exported, replayed and followed', () => {
    const battle = start();
    battle.send('fire', FIRE);
    battle.send('advance', {});
    const text = exportLog(battle.save(), SPECTATOR).text();
    expect(text).toBe(battle.spectator().save());
    const { wren, stoat } = reportOf(battle.state).ships;
    for (const view of [openReplay(text, { rules }), new Follower(text, rules)]) {
      expect(reportOf(view.state).ships).toEqual({ wren, stoat });
    }
    expect(listOrders(openView(text, { rules }))).toEqual([]);
  });

  test('sends nothing', () => {
    const battle = start();
    const message = 'A spectator only watches, and sends nothing.';
    const refused = { status: 'refused', rule: 'combat', message };
    expect(battle.spectator().rehearse('fire', FIRE)).toEqual(refused);
    expect(battle.send('ready', {}, { side: SPECTATOR })).toEqual(refused);
    expect(battle.log.length).toBe(0);
  });

  test('is never taken for a side', () => {
    expect(() => start([wren, { ...stoat, side: SPECTATOR }])).toThrow('kept for spectators');
    expect(start().send('set', { ship: 'stoat', side: SPECTATOR }).status).toBe('invalid');
  });
});

describe('crews 12: an abandoned battle', () => {
  test('says so to every seat, and nothing more is played', () => {
    const battle = start();
    expect(battle.side('blue').send('abandon-battle', {}).status).toBe('refused');
    const { events } = battle.send('abandon-battle', {});
    const words = 'The battle is abandoned: the referee has ended it.';
    expect(events.flatMap((event) => battle.tell(event)).map(({ text }) => text)).toEqual([words]);
    const outcome = { winner: null, reason: 'the referee has ended it.', abandoned: true };
    for (const view of [battle, battle.side('blue'), battle.spectator()]) {
      expect([reportOf(view.state).outcome, waitingFor(view)]).toEqual([outcome, []]);
    }
    const moot = { status: 'moot', rule: 'combat', message: `The battle is over. ${words}` };
    expect(battle.side('blue').send('fire', FIRE)).toEqual(moot);
    expect(battle.send('advance', {})).toEqual(moot);
    expect(verify(battle.save(), { rules }).difference).toBeUndefined();
  });

  test('is not one that has an outcome', () => {
    const battle = start([wren, stoat]);
    battle.send('surrender', { ship: 'stoat' });
    battle.send('advance', {});
    expect(battle.send('abandon-battle', {}).status).toBe('moot');
    expect(reportOf(battle.state).outcome.winner).toBe('blue');
  });
});
