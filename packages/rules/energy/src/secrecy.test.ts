import { reportOf, survivorsOf } from 'enfilade/combat';
import { createBattle } from 'enfilade/engine';
import * as fc from 'fast-check';
import { exact, total } from './amounts.ts';
import {
  armed,
  atOx,
  kite,
  kiteIn,
  ownPanels,
  panelsIn,
  shipsWith,
  start,
  systems,
} from './energy.fixture.ts';
import { energy, EnergyAllocated } from './index.ts';

const some = (most) => fc.integer({ min: 0, max: most });
const ordered = fc.record(
  {
    reinforce: fc.record({ 1: some(4), general: some(6) }, { requiredKeys: [] }),
    arm: fc.record(
      { torp: fc.constantFrom('standard', 'overload', 'proximity', 'none') },
      { requiredKeys: [] },
    ),
    phasers: some(1),
  },
  { requiredKeys: [] },
);

test('no ship spends more than it has', () => {
  const turn = fc.record({
    ordered,
    speed: some(24),
    ecm: some(3),
    raised: some(3),
    lost: some(6),
  });
  const ship = fc.record({
    sizeClass: fc.integer({ min: 1, max: 5 }),
    moveCost: fc.constantFrom(1, '1/2', '2/3', 1.5),
    speed: some(31),
  });
  let checked = 0;
  const property = fc.property(
    ship,
    fc.array(turn, { minLength: 3, maxLength: 3 }),
    (own, turns) => {
      const battle = start(own);
      for (const { ordered, speed, ecm, raised, lost } of turns) {
        const had = kiteIn(battle);
        const warp = had.systems['left-warp'] + had.systems['right-warp'];
        const means = total([warp, had.systems.impulse, had.systems.apr, had.batteries]);
        const outcomes = [
          battle.send('allocate', kite({ ...ordered, speed, ecm })),
          battle.send('ew', kite({ ecm: ecm + raised })),
          battle.send('fire', atOx('all')),
          battle.send('advance', {}),
        ];
        expect(outcomes.filter(({ status }) => status === 'fault')).toEqual([]);
        const events = outcomes.flatMap((outcome) => outcome.events ?? []);
        for (const { data } of events.filter(EnergyAllocated.is)) {
          if (data.ship !== 'kite') continue;
          const { batteries, capacitor, ecm: jamming } = kiteIn(battle);
          const others = data.form.expenses.filter(({ use }) => !/batteries|ECM/.test(use));
          const spent = total([...others.map(({ cost }) => cost), jamming, batteries]);
          // The report's figures are decimals, and a third is a little off in each.
          expect(spent.sub(means).lt(exact(0.00001))).toBe(true);
          expect(Math.min(batteries, capacitor)).toBeGreaterThanOrEqual(0);
          checked++;
        }
        battle.send(
          'set',
          kite({ systems: { 'left-warp': Math.max(0, had.systems['left-warp'] - lost) } }),
        );
        battle.send('advance', { impulses: 31 });
      }
    },
  );
  fc.assert(property, { seed: 14, numRuns: 30 });
  expect(checked).toBeGreaterThan(60);
});

/** All that red is shown of a battle in which blue gives that allocation, or none. */
function seenByRed(allocation) {
  const battle = start({ speed: 4 });
  const blue = battle.side('blue');
  if (allocation) blue.send('allocate', kite(allocation));
  blue.send('fire', atOx(['fore']));
  blue.send('ew', kite({ ecm: 2 }));
  const red = battle.side('red');
  const early = red.save();
  blue.send('ready', { impulses: 32 });
  red.send('ready', { impulses: 32 });
  return [early, red.save(), reportOf(red.state), panelsIn(red)];
}

test("an allocation never reaches another side's view", () => {
  const unallocated = seenByRed();
  const property = fc.property(ordered, some(2), (ordered, ecm) => {
    const seen = seenByRed({ ...ordered, speed: 4, ecm });
    expect(seen).toEqual(unallocated);
  });
  fc.assert(property, { seed: 14, numRuns: 25 });
  expect(JSON.stringify(unallocated.at(-1))).not.toMatch(/Energy|Charge/);
});

test('energy 3: speed and EW become known when impulse 1 ends', () => {
  const battle = start();
  battle.side('blue').send('allocate', kite({ speed: 7, eccm: 3 }));
  const red = battle.side('red');
  expect([red.log.length, kiteIn(red).speed, kiteIn(red).eccm]).toEqual([0, 0, 0]);
  battle.send('advance', {});
  expect(kiteIn(red)).toMatchObject({ speed: 7, eccm: 3 });
  expect(Object.keys(kiteIn(red)).filter((key) => /batteries|capacitor/.test(key))).toEqual([]);
  expect(kiteIn(battle.side('blue'))).toMatchObject({ batteries: 2, capacitor: 2 });
});

test('a hit on reinforcement is shown to every side, and leaves the same shields in each view', () => {
  const battle = start();
  battle.send('allocate', kite({ reinforce: { 1: 4, general: 2 } }));
  battle.send('damage', kite({ amount: 8, shield: 1 }));
  const red = battle.side('red');
  expect(red.log.entry(1).order).toBe('damage');
  expect(red.log.entry(1).events.map(({ type }) => type)).toEqual([
    'hit-lessened',
    'defences-struck',
  ]);
  expect([battle, red, battle.side('blue')].map((seat) => kiteIn(seat).shields[0])).toEqual([
    17, 17, 17,
  ]);
});

test('a ship that changes sides takes its stores along', () => {
  const battle = start();
  battle.send('ew', kite({ ecm: 1 }));
  battle.send('set', kite({ side: 'red' }));
  expect(['blue', 'red'].map((side) => kiteIn(battle.side(side)).batteries)).toEqual([
    undefined,
    1,
  ]);
  expect(battle.side('red').send('allocate', kite()).status).toBe('refused');
});

test('a survivor starts its next battle with full batteries', () => {
  const battle = start();
  battle.send('ew', kite({ ecm: 2 }));
  const next = createBattle({ rules: [energy], seed: 's', ships: survivorsOf(battle.state) });
  expect(kiteIn(next).batteries).toBe(2);
});

test("a side's sheet has the form, and what each weapon is loaded with", () => {
  const ships = shipsWith({ systems, ...armed({ torp: 'photon', beam: 'phaser-1' }) });
  const battle = createBattle({ rules: [energy], seed: 's', ships });
  battle.send('allocate', kite({ speed: 10, reinforce: { 2: 5 }, arm: { torp: 'overload' } }));
  const panels = ownPanels(battle.side('blue'));
  expect(panels.flatMap(({ lines }) => lines.map((line) => Object.values(line).join(' ')))).toEqual(
    [
      'Power 24',
      'for upkeep 4',
      'for speed 10 10',
      'for shield 2 reinforcement 5',
      'for torp (overload) 6',
      'Balance 1 comes from the batteries',
      'Batteries 1 2',
      'Capacitor 1 1',
      'Shield 2 reinforcement 5',
      'torp armed as overload',
    ],
  );
});

test('until a ship allocates, its sheet says what the defaults would make of each load', () => {
  const ships = shipsWith({ systems, ...armed({ torp: 'photon' }) });
  const panels = panelsIn(createBattle({ rules: [energy], seed: 's', ships }).side('blue'));
  expect(panels.flatMap(({ lines }) => lines)).toContainEqual({
    label: 'torp',
    value: 'not armed yet: it has had 1 of its 2 payments; by default it will be armed as standard',
  });
});
