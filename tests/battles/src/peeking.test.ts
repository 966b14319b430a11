import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { openReplay } from 'enfilade/engine';
import { copy } from 'enfilade/reducer';
import { builtInRules as rules } from 'enfilade/scenario';

const golden = resolve(__dirname, '../golden');
const logs = readdirSync(golden, { recursive: true }).filter((path) => path.endsWith('.jsonl'));

const objectsIn = (value) =>
  typeof value === 'object' && value ? [value, ...Object.values(value).flatMap(objectsIn)] : [];

/** What a reducer is given of an event: the payload, or what it comes to as a topic. */
function payloadsFor({ event: stream }, event, rulebook) {
  if (stream === event.type) return [event.data];
  const [, topic] = stream.split(/^topic /);
  return topic ? rulebook.readAs({ id: topic }, event) : [];
}

test('no built-in reducer that peeks keeps or changes any part of a payload', () => {
  const [tried, keepers] = [new Set(), new Set()];
  for (const path of logs) {
    const replay = openReplay(readFileSync(join(golden, path), 'utf8'), { rules });
    const states = replay.rulebook.tokens.filter(({ kind }) => kind === 'state');
    for (const { entry, before } of replay.walk()) {
      const slices = copy(before.slices);
      for (const event of entry.events ?? []) {
        for (const { id, reducers } of states) {
          for (const reducer of reducers) {
            for (const payload of payloadsFor(reducer, event, replay.rulebook)) {
              const given = copy(payload);
              reducer.reduce(slices[id], given, event.n);
              if (!reducer.peeks) continue;
              const parts = new Set(objectsIn(given));
              const keeps = objectsIn(slices[id]).some((each) => parts.has(each));
              const changes = JSON.stringify(given) !== JSON.stringify(payload);
              tried.add(String(reducer.reduce));
              if (keeps || changes) keepers.add(`${id} on ${reducer.event}`);
            }
          }
        }
      }
    }
  }
  const peeking = rules
    .flatMap(({ defines, requires }) => [...defines, ...requires.flatMap((each) => each.defines)])
    .filter(({ kind }) => kind === 'state')
    .flatMap(({ reducers }) => reducers.filter(({ peeks }) => peeks));
  // By its text, since slices with an entry for each ship share some reducers.
  const untried = peeking.map(({ reduce }) => String(reduce)).filter((each) => !tried.has(each));
  expect({ keepers: [...keepers], untried }).toEqual({ keepers: [], untried: [] });
});
