import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { createBattle, loadBattle, openReplay, verify } from 'enfilade/engine';
import { FORMAT } from 'enfilade/event-log';
import { builtInRules as rules, readScenario } from 'enfilade/scenario';

// Logs as each release saved them. Never rewrite one: it stands for the logs that users hold.
const golden = resolve(__dirname, '../golden');
const logs = readdirSync(golden, { recursive: true }).filter((path) => path.endsWith('.jsonl'));
const examples = resolve(__dirname, '../../../examples');
// The other YAML files there hold only ships. The example rulesets play their own.
const scenarios = readdirSync(examples, { recursive: true }).filter(
  (path) =>
    path.endsWith('.yaml') &&
    !/^(picket|drift)/.test(path) &&
    /^orders:/m.test(readFileSync(join(examples, path), 'utf8')),
);

/** The logs that a corrected rule would now play otherwise: from which command, and whose rule. */
const CORRECTED = {
  'format-2/stern-chase.jsonl': { command: 12, rule: 'victory' },
};

describe.each(logs)('the golden log %s', (path) => {
  const text = readFileSync(join(golden, path), 'utf8');
  const commands = text.trimEnd().split('\n').length - 1;

  test("replays whole, in its modules' own words", () => {
    const replay = openReplay(text, { rules });
    const events = [...replay.walk()].flatMap(({ entry }) => entry.events ?? []);
    const unworded = events.filter((event) => replay.tell(event)[0].text.startsWith(event.type));
    expect([replay.log.length, replay.missing, unworded]).toEqual([commands, [], []]);
    expect(replay.state.slices).not.toEqual(replay.at(0).slices);
  });

  test('verifies or names a correction, and can be gone on with', () => {
    const { command, rule } = CORRECTED[path] ?? {};
    const message = expect.stringContaining(`${rule} has been corrected`);
    expect(verify(text, { rules })).toMatchObject(
      rule ? { status: 'differs', command, message } : { status: 'verified', commands },
    );
    expect(loadBattle(text, { rules }).save().startsWith(text)).toBe(true);
  });
});

describe.each(scenarios)('the example %s', (name) => {
  test('has a golden log in the present format', () => {
    expect(logs).toContain(join(`format-${FORMAT}`, name.replace('.yaml', '.jsonl')));
  });

  test('plays to its end', () => {
    const file = join(examples, name);
    const readFile = (path, from) => {
      const found = resolve(dirname(from), path);
      return { file: found, source: readFileSync(found) };
    };
    const { dice, ask, setup, orders, ...scenario } = readScenario(readFileSync(file), {
      file,
      rules,
      readFile,
    });
    const battle = createBattle({ ...setup, ...dice, ask, rules: scenario.rules });
    const outcomes = orders.map(({ order, data, side, rolls, choices }) =>
      battle.sendRaw(order, data, { side, rolls, choices }),
    );
    expect(outcomes.filter(({ status }) => status !== 'done' && status !== 'moot')).toEqual([]);
  });
});
