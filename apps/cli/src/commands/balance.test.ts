import { enfilade, inScratchFolder, scenario, ships, write } from '../call.fixture.ts';

inScratchFolder();

const CALL = 'odds battle.yaml --auto --captain blue=random --captain red=random --workers 1';

beforeEach(() => {
  write('ships.yaml', { gunnery: 18, hull: 40, weapons: ships[0].weapons });
  const wren = { id: 'wren', side: 'blue', at: [0, 0], initiative: 9, from: 'ships.yaml' };
  scenario([], { ships: [wren, ships[2]], rules: ['span', 'autofire', { victory: { turns: 1 } }] });
});

test.each([
  [
    '--forbid blue=fier',
    '--forbid: Under these rules a captain has no order "fier". Did you mean "fire"?',
  ],
  ['--forbid blue=fire.brust', 'Did you mean "fire.burst"?'],
  ['--forbid blue=burst', 'Give it with its order: fire.burst.'],
  ['--forbid bleu=fire', 'Did you mean "blue"?'],
  ['--forbid blue=ready', 'No battle could go on'],
  ['--forbid fire', 'Give SIDE=WHAT'],
  ['--vary ships.wern.hull=1,2', '--vary: There is no "wern" here. Did you mean "wren"?'],
  ['--vary ships.wren.hul=1,2', 'Did you mean "hull"?'],
  ['--vary ships.wren.hull=-1,2', 'ships.wren.hull cannot be -1.'],
  ['--vary ships.wren.hull.top=1,2', 'Take ".top" off the path.'],
  ['--vary rules.victory.truns=1,2', 'Did you mean "turns"?'],
  ['--vary ships.wren.hull=5..5', 'Give from 2 to 50 different numbers.'],
  ['--vary ships.wren.hull=1,,2', 'Give PATH=A,B,C'],
  ['--within 0', '--within: Give points'],
])('%s is unusable', async (more, words) => {
  const { code, err } = await enfilade(`${CALL} ${more}`);
  expect([code, err.replace(/\s+/g, ' ')]).toEqual([2, expect.stringContaining(words)]);
});

test('a few trials give no verdict, and what was never used is said', async () => {
  const { out } = await enfilade(`${CALL} --forbid blue=fire.burst --trials 2`);
  expect(out).toMatch(
    /B .*blue without fire.burst[^]*blue never used fire.burst[^]*Too few trials for a verdict: 2\./,
  );
});

test('a range is spread evenly over a field that comes from a ship file, and plotted', async () => {
  const call = `${CALL} --vary ships.wren.weapons.gun.damage=1..13 --trials 1`;
  expect((await enfilade(`${call} --json`)).json().sweep.map(({ value }) => value)).toEqual([
    1, 4, 7, 10, 13,
  ]);
  expect((await enfilade(call)).out.match(/│.*●.*│/g)).toHaveLength(5);
});
