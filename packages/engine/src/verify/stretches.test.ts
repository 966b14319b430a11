import * as z from 'zod';
import { Log, readLog } from 'enfilade/event-log';
import { defineFields, loadBattle, modify, verify } from '../index.ts';
import { Force, plugin, PotForm, shelf, start } from '../pots.fixture.ts';

const weighing = (field, amount, more) =>
  plugin('heavy', () => [modify(Force, () => ({ amount, reason: 'weight' }))], {
    defines: [defineFields(PotForm, { [field]: z.int() })],
    ...more,
  });
const setup = ({ pots }) => ({ pots: pots.map(({ mass, ...pot }) => ({ ...pot, weight: mass })) });
const one = weighing('mass', 1, {});
const two = weighing('weight', 2, { version: '2.0.0', migrations: [{ from: '1.0.0', setup }] });

const old = start([one], { pots: shelf().map((pot) => ({ ...pot, mass: 3 })) });
old.send('knock', { pot: 'jug' });
old.send('knock', { pot: 'urn' });
const upgraded = loadBattle(old.save(), { rules: [two, one] });
upgraded.send('knock', { pot: 'jug' });
upgraded.undo();
upgraded.undo();
upgraded.send('knock', { pot: 'urn' });

test('a log goes on under the newest version at hand, wherever that is listed', () => {
  expect(upgraded.terms.rules.at(-1)).toMatchObject({ id: 'heavy', version: '2.0.0' });
});

test('each stretch is checked by the version that played it', () => {
  const verdict = { status: 'verified', commands: 7, events: 12 };
  expect(verify(upgraded.save(), { rules: [one, two] })).toEqual(verdict);
  expect(verify(upgraded.save(), { rules: [two, one] })).toEqual(verdict);
  expect(verify(old.save(), { rules: [one, two] }).status).toBe('verified');
});

test.each([2, 4, 7])('a forged command %i is found, in either stretch', (forged) => {
  const log = readLog(upgraded.save());
  const twin = Log.start(log.header);
  for (let n = 1; n <= log.length; n++) {
    const entry = log.entry(n);
    twin.append(n === forged ? { ...entry, data: { ...entry.data, times: 2 } } : entry);
  }
  expect(verify(twin, { rules: [one, two] })).toMatchObject({ status: 'differs', command: forged });
});

test('with only the newer, a difference names the version that played it', () => {
  expect(verify(upgraded.save(), { rules: [two] })).toMatchObject({
    status: 'differs',
    command: 1,
    message: expect.stringContaining('Version 1.0.0 of heavy played this'),
  });
});

test('with only the older, the later stretch is not passed over', () => {
  expect(() => verify(upgraded.save(), { rules: [one] })).toThrow('needs version 2.0.0 of heavy');
});
