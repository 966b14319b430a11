import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { random } from 'enfilade/captains';
import { HullDamaged } from 'enfilade/combat';
import { createBattle, loadBattle } from 'enfilade/engine';
import { autoOdds, odds, startOdds, sumOf } from 'enfilade/odds';
import { oddsOnWorkers } from 'enfilade/odds/node';
import { GunneryTested } from 'enfilade/rulesets/span';
import { builtInRules, readScenario } from 'enfilade/scenario';

// The code and the table of docs/odds.md.

const read = (file) => readFileSync(join(__dirname, file), 'utf8');

function open(file) {
  const readFile = (path) => ({ file: path, source: read(path) });
  const { rules, setup, orders } = readScenario(read(file), {
    file,
    rules: builtInRules,
    readFile,
  });
  return { battle: createBattle({ ...setup, rules }), orders };
}

test('the chance to hit and the mean damage of one order', () => {
  const { battle } = open('shots.yaml');

  const shot = { order: 'fire', data: { ship: 'kestrel', target: 'hulk', weapons: ['laser-1'] } };
  const { measures } = odds(battle, [shot], {
    measures: {
      hits: sumOf(GunneryTested, ({ hit }) => hit !== undefined),
      damage: sumOf(HullDamaged, ({ amount }) => amount),
    },
  });
  expect(measures.hits.any.p).toBe(134 / 144); // 20 or less on 2d12
  expect(measures.damage.mean).toBe((3 * 99) / 144); // 15 or less puts 3 past the armor
});

test('a run in slices, from a saved log', async () => {
  const { battle: played, orders } = open('salvo.yaml');
  const [text, rules, signal] = [played.save(), builtInRules, new AbortController().signal];
  const show = jest.fn();

  const battle = loadBattle(text, { rules, fork: { at: 0 } });
  const run = startOdds(battle, orders);
  while (!run.done && !signal.aborted) {
    run.step(200);
    show(run.progress, run.result());
    await new Promise((resume) => setTimeout(resume));
  }

  const found = await oddsOnWorkers(battle, orders, { trials: 1_000_000, workers: 4, signal });
  expect(show).toHaveBeenLastCalledWith({ method: 'exact', played: 529, of: 529 }, found);
});

test('the table of salvos against armor', () => {
  const meansUnder = (file) => {
    const { battle, orders } = open(file);
    return [0, 10, 15, 20, 21, 22, 25, 30, 40].map((armor) => {
      const refit = { order: 'set', data: { ship: 'hulk', armor } };
      return [armor, odds(battle, [refit, ...orders]).ships.hulk.hullLost.mean];
    });
  };
  const [salvo, shots] = [meansUnder('salvo.yaml'), meansUnder('shots.yaml')];
  const table = [
    ['AV', ...salvo.map(([armor]) => armor)],
    ['salvo', ...salvo.map(([, mean]) => mean.toFixed(2))],
    ['one by one', ...shots.map(([, mean]) => mean.toFixed(2))],
  ];
  const page = read('../../docs/odds.md').replace(/ +/g, ' ').split('\n');
  expect(page).toEqual(expect.arrayContaining(table.map((row) => `| ${row.join(' | ')} |`)));
});

test('captains say who wins', () => {
  const { battle } = open('salvo.yaml');
  const { wins, draw } = autoOdds(battle, { captains: { red: random }, trials: 2 });
  expect(wins.blue.p + wins.red.p + draw.p).toBe(1);
});
