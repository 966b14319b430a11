import * as fc from 'fast-check';
import { Log } from './index.ts';

const text = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.constantFrom('rolls', ',"rolls":[', '__proto__'),
);
const data = fc.dictionary(text, fc.oneof(fc.jsonValue(), fc.constant(undefined)));
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined });
const n = fc.nat();
const commands = fc.record({
  kind: fc.constant('command'),
  n: fc.constant(1),
  order: text,
  data,
  side: maybe(text),
  sealedTo: maybe(text),
  unseals: maybe(fc.constant(true)),
  events: fc.array(
    fc.record({ n, type: text, by: text, causes: fc.array(n), data, secretTo: maybe(text) }),
  ),
  rolls: fc.array(
    fc.record({
      by: text,
      purpose: text,
      dice: text,
      total: n,
      event: n,
      from: maybe(fc.constant('table')),
    }),
  ),
});

test('any command is read back as JSON.stringify would have kept it, with its rolls or without', () => {
  fc.assert(
    fc.property(commands, (command) => {
      const log = Log.start({ dice: { scheme: 'unpredictable' }, rules: [], setup: {} });
      log.append(command);
      expect(JSON.stringify(log.entry(1))).toBe(JSON.stringify(command));
      expect({ ...log.entry(1, false), rolls: [] }).toEqual({ ...log.entry(1), rolls: [] });
    }),
    { seed: 3 },
  );
});
