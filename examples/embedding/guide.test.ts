import { HullDamaged, offer, previewAttack, vesselOf, weaponOptions } from 'enfilade/combat';
import { defineRule, explain, loadBattle, openReplay, verify } from 'enfilade/engine';
import { candidatesFor, listOrders } from 'enfilade/orders';
import { debris } from 'enfilade/rules/debris';
import { avShares, timeOnTarget } from 'enfilade/rules/time-on-target';
import { Helm, span } from 'enfilade/rulesets/span';
import { distinctUntilChanged, map } from 'rxjs';
import { rules, skirmish } from './skirmish.ts';

// What docs/first-app.md and docs/embedding.md show and say.

const shot = { ship: 'heron', target: 'shrike', weapons: ['dorsal'] };
const hullOf = (battle) => vesselOf(battle.state, 'shrike').hull;

test('the first battle', async () => {
  const log = jest.spyOn(console, 'log').mockImplementation(() => undefined);
  await import('./first-battle.ts');
  const lines = log.mock.calls.flat();
  log.mockRestore();
  expect(lines).toContain("The salvo lands as one: 20 + 25 = 45. anvil's AV 25 stops 25 of 45.");
  expect(lines.slice(-2)).toEqual([`anvil has ${90 - 20} hull.`, 'The log is verified.']);
});

test('an order gives its events, or says why not', () => {
  const battle = skirmish();

  const outcome = battle.send('fire', { ship: 'shrike', target: 'heron', weapons: ['chaser'] });
  expect(outcome).toEqual({
    status: 'refused',
    rule: 'span',
    message: "heron is 180° off shrike's bow, and the fixed chaser bears within 45° (span 5).",
  });
});

test('streams', () => {
  const battle = skirmish();
  const [losses, hulls] = [[], []];

  battle.on(HullDamaged).subscribe(({ data }) => losses.push(data.amount));
  battle.state$
    .pipe(
      map((state) => vesselOf(state, 'shrike').hull),
      distinctUntilChanged(),
    )
    .subscribe((hull) => hulls.push(hull));

  battle.send('fire', shot, { rolls: { gunnery: [13] } });
  battle.undo();
  expect(losses).toEqual([12]);
  expect(hulls).toEqual([40, 28, 40]);
});

test('asking first', () => {
  const battle = skirmish();

  const options = weaponOptions(battle, { ship: 'shrike', target: 'heron' });
  expect(options.result.filter(({ failure }) => !failure)).toEqual([{ weapon: 'dorsal' }]);

  const preview = previewAttack(battle, 'fire', shot);
  expect(preview.result[0].reckonings[0]).toEqual({
    point: 'gunnery-tn',
    basis: 'gunnery',
    base: 18,
    modifiers: [{ rule: 'span', clause: '2', amount: -2, reason: 'medium range' }],
    total: 16,
  });
  expect(battle.log.length).toBe(0);
});

test('listing orders', () => {
  const battle = skirmish();

  const open = listOrders(battle.side('blue'));
  expect(open).toContainEqual({ order: 'fire', data: shot, ships: ['heron'] });

  const veering = defineRule({
    id: 'veering',
    version: '1.0.0',
    requires: [span],
    rules: () => [offer(Helm, 'heading', ({ ship }) => (ship?.id === 'heron' ? [15] : []))],
  });
  const blank = { order: 'helm', field: 'heading', chosen: { ship: 'heron' } };
  expect(candidatesFor(battle.fork({ rules: [veering] }), blank)).toEqual([0, 270, 90, 15]);
});

test('dice from the table', () => {
  const battle = skirmish({ table: ['gunnery'] });
  const askPlayer = jest.fn(() => 13);

  let outcome = battle.send('fire', shot);
  while (outcome.status === 'needs-roll') outcome = outcome.answer(askPlayer(outcome.message));

  expect(askPlayer.mock.calls).toEqual([["Roll 2d12 for heron's dorsal at shrike, TN 16."]]);
  expect(hullOf(battle)).toBe(28);
});

test('undo, redo and fork', () => {
  const battle = skirmish({ seed: 'reef' });

  const first = battle.send('fire', shot);
  battle.undo();
  const second = battle.send('fire', shot);
  expect(second.command.rolls[0].total).toBe(first.command.rolls[0].total);

  const branch = battle.fork({ at: 1, rules: [debris, timeOnTarget.with({ penalty: 4 })] });
  expect(branch.send('place-debris', { id: 'reef', at: [0, 3] }).status).toBe('done');
});

test('sides', () => {
  const battle = skirmish({ seed: 'top-secret' });

  const red = battle.side('red');
  expect(red.send('fire', shot).status).toBe('refused');
  expect(red.send('set', { ship: 'shrike', hull: 99 }).status).toBe('refused');
  expect(red.save()).not.toContain('top-secret');
});

test('saving, loading and replaying', () => {
  const battle = skirmish();
  battle.send('fire', shot, { rolls: { gunnery: [13] } });

  const text = battle.save();
  const resumed = loadBattle(text, { rules });
  const replay = openReplay(text, { rules });

  expect(vesselOf(replay.at(0), 'shrike').hull).toBe(40);
  expect(explain(replay, 5).map(({ event }) => event.type)).toEqual([
    'attack-declared',
    'gunnery-tested',
    'hit-landed',
    'hull-damaged',
  ]);
  expect(verify(text, { rules }).status).toBe('verified');
  expect(hullOf(resumed)).toBe(28);
});

test('arithmetic without a battle', () => {
  expect(avShares([10, 30], 20)).toEqual([5, 15]);
});
