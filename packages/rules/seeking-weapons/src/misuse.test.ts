import { defineOrder, defineRule, handle, replace } from 'enfilade/engine';
import * as z from 'zod/mini';
import { LaunchSeeker, RetargetSeeker, seekingWeapons } from './index.ts';
import { battle, launch } from './seekers.fixture.ts';

const Act = defineOrder('act', { schema: z.object({}) });
const rule = (id, defines, hook) =>
  defineRule({ id, version: '1.0.0', requires: [seekingWeapons], defines, rules: () => [hook] });
const bystander = rule(
  'bystander',
  [],
  replace(LaunchSeeker, (given, _, original) => original(given)),
);
const mine = (more) =>
  LaunchSeeker({ seeker: 'mine', type: 'I', launcher: 'kite', target: 'ox', ...more });

test.each([
  ['no type of seeker "Z"', mine({ type: 'Z' })],
  ['no unit "yak"', mine({ launcher: 'yak' })],
  ['figures.speed', mine({ figures: { called: 'mine', speed: 40, hull: 1, warhead: 1 } })],
  ['speed', mine({ speed: 1.5 })],
  ['facing', mine({ facing: 'Q' })],
  ['sizeClass', mine({ fields: { sizeClass: 9 } })],
  ['launched already', mine({ seeker: 'kite-rack-1' })],
  ['"ox" is no seeker', RetargetSeeker({ seeker: 'ox', target: 'kite' })],
  ['its own target', RetargetSeeker({ seeker: 'kite-rack-1', target: 'kite-rack-1' })],
])("a bad argument is the calling plugin's fault: %s", (words, call) => {
  const clumsy = rule(
    'clumsy',
    [Act],
    handle(Act, () => call),
  );
  const { outcome } = battle({}, [bystander, clumsy])
    .after(...launch('rack'))
    .when('act', {});
  expect(outcome).toMatchObject({
    status: 'fault',
    rule: 'clumsy',
    message: expect.stringContaining(words),
  });
});
