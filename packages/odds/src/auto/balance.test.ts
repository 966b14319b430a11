import { defineCaptain } from 'enfilade/captains';
import { createBattle } from 'enfilade/engine';
import { autofire } from 'enfilade/rules/autofire';
import { victory } from 'enfilade/rules/victory';
import { span } from 'enfilade/rulesets/span';
import { autoOdds, replayTrial } from '../index.ts';
import { thrownBy } from '../odds.fixture.ts';
import { Findings } from './findings.ts';
import { DRAW, winKey } from './match.ts';
import { variantsOf } from './variants.ts';

const idle = defineCaptain({ id: 'idle', order: () => ({ order: 'ready' }) });
const shot = { ship: 'wasp', target: 'moth', weapons: ['a'] };
const shooting = (data) =>
  defineCaptain({
    id: 'gunner',
    order: ({ given }) => (given.length ? { order: 'ready' } : { order: 'fire', data }),
  });
const captains = { blue: shooting(shot), red: idle };

/** Any hit destroys moth, and red wins if it lives. */
function duel(gunnery, { more = [], gun = {} } = {}) {
  const weapons = [
    { id: 'a', type: 'laser', mount: 'turret', damage: 3, range: [5, 10, 15], ...gun },
  ];
  const ships = [
    { id: 'wasp', side: 'blue', at: [0, 0], initiative: 8, gunnery, hull: 9, weapons },
    { id: 'moth', side: 'red', at: [0, 3], initiative: 4, gunnery, hull: 1 },
  ];
  const rules = [span, victory.with({ turns: 1, goals: { red: [{ survive: 'moth' }] } }), ...more];
  return createBattle({ seed: 'lamp', rules, ships });
}

const holds = ({ low, high }, truth) => low < truth && truth < high;

test('a shot that wins on 78 throws of 144 is worth that much, and is counted', () => {
  const found = autoOdds(duel(13), { captains, trials: 40, forbid: { blue: ['fire'] } });
  expect([holds(found.difference.wins.blue, 78 / 144), found.vs.wins.blue.p]).toEqual([true, 0]);
  expect([found.usage.blue.fire, found.vs.usage.blue.fire, found.usage.red.fire]).toEqual([
    { mean: 1, share: 1 },
    { mean: 0, share: 0 },
    { mean: 0, share: 0 },
  ]);
  expect([found.tooFew, found.unused, found.alike]).toEqual([undefined, undefined, undefined]);
});

test.each([
  [5, true],
  [6, undefined],
])('%i wins in A alone are a verdict only past z² = 5.41, which is for two sides', (wins, few) => {
  const findings = new Findings(variantsOf(duel(13), { forbid: { blue: ['fire'] } }), {});
  const ending = (key) => ({ figures: new Map([[key, 1]]) });
  for (let trial = 0; trial < 30; trial++) {
    findings.add([ending(trial < wins ? winKey('blue') : DRAW), ending(DRAW)]);
  }
  const { tooFew, difference } = findings.summary('lamp');
  expect([tooFew, difference.wins.blue.low > 0]).toEqual([few, !few]);
});

test('six trials give no verdict however they fall, and an even chance needs 385', () => {
  expect(autoOdds(duel(24), { captains, trials: 6 })).toMatchObject({
    tooFew: true,
    trialsNeeded: 390,
  });
});

test('what is under test and was never used is named', () => {
  const options = { captains, trials: 2 };
  expect(autoOdds(duel(13), { ...options, forbid: { blue: ['helm'] } })).toMatchObject({
    unused: [{ side: 'blue', uses: ['helm'] }],
    alike: true,
  });
  const bumped = duel(13, { more: [autofire], gun: { autofire: true } });
  const vs = { battle: duel(13) };
  expect(autoOdds(bumped, { ...options, vs }).unused).toEqual([
    { rule: 'autofire', uses: ['fire.burst'] },
  ]);
  const bursts = { ...options, captains: { blue: shooting({ ...shot, burst: true }), red: idle } };
  const found = autoOdds(bumped, { ...bursts, forbid: { blue: ['fire.burst'] } });
  expect([found, found.vs].map(({ usage }) => usage.blue['fire.burst'].share)).toEqual([1, 0]);
  expect([found.vs.usage.blue.fire.share, found.unused]).toEqual([1, undefined]);
});

test('a shot is a fair coin at TN 12.5, between 66 and 78 throws of 144', () => {
  const vary = { path: 'ships.wasp.gunnery', values: [16, 9, 13] };
  const { sweep, even, wins, tooFew } = autoOdds(duel(13), { captains, trials: 60, vary });
  expect(sweep.map(({ value }) => value)).toEqual([9, 13, 16]);
  expect([holds(sweep[0].wins.blue, 36 / 144), holds(even, 12.5), tooFew]).toEqual([
    true,
    true,
    undefined,
  ]);
  expect(sweep[1].wins).toEqual(wins);
});

test("a path reaches a weapon and a rule's option", () => {
  const told = (path) =>
    replayTrial(duel(13), 1, {
      captains: { blue: idle, red: idle },
      vary: { path, values: [1, 2] },
    }).at(-1).battle;
  expect(told('ships.wasp.weapons.a.damage').log.header.setup.ships[0].weapons[0].damage).toBe(2);
  expect(told('rules.victory.turns').terms.rules.at(-1).options.turns).toBe(2);
});

test('`within` stops at the first trial that is close enough, or at `trials`', () => {
  const found = autoOdds(duel(13), { captains, within: 15 });
  const reach = ({ wins: { blue } }) => Math.max(blue.p - blue.low, blue.high - blue.p);
  const short = autoOdds(duel(13), { captains, within: 15, trials: found.trials - 1 });
  expect([reach(found) <= 0.15, found.tooFew]).toEqual([true, undefined]);
  expect([reach(short) <= 0.15, short.tooFew]).toEqual([false, true]);
});

test('a trial that fails is named, and fails alike when it is played again', () => {
  const red = defineCaptain({
    id: 'rash',
    order: ({ random }) => (random() < 0.1 ? JSON.parse('{') : { order: 'ready' }),
  });
  const options = { captains: { blue: idle, red }, trials: 99 };
  const { trial, message } = thrownBy(() => autoOdds(duel(13), options));
  expect(replayTrial(duel(13), trial.number, options)[0].error).toMatchObject({ trial, message });
  expect(replayTrial(duel(13), trial.number - 1, options)[0]).not.toHaveProperty('error');
});
