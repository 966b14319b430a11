import { nearest, suggest } from './suggest.ts';

test.each([
  ['gunery', 'gunnery'],
  ['wern', 'wren'],
  ['gum', 'gun'],
  ['foton', 'photon'],
  ['partys', 'parties'],
  ['centre-hull', 'center-hull'],
  ['lft warp', 'left-warp'],
  ['maxdamge', 'maxDamage'],
  ['phasre-2', 'phaser-2'],
  ['lr', 'LR'],
])('%s is a slip for %s', (typed, meant) => {
  expect(nearest(typed, ['other', meant])).toBe(meant);
});

test.each([
  ['LP', 'LR'],
  ['RL', 'LR'],
  ['awr', 'apr'],
  ['f-hull', 'aft-hull'],
  ['aft-warp', 'left-warp'],
  ['hull', 'aft-hull'],
  ['minRange', 'maxRange'],
  ['phaser-5', 'phaser-1'],
  ['phaser-g', 'phaser-1'],
  ['plasma-r', 'plasma'],
  ['gun-12', 'gun-21'],
  ['maser', 'laser'],
  ['heavy-maser', 'heavy-laser'],
  ['reactor', 'tractor'],
  ['target', 'turret'],
])('%s does not mean %s', (typed, other) => {
  expect(nearest(typed, [other])).toBeUndefined();
});

test('between two names as likely, the choices are listed', () => {
  expect(suggest('raver', ['raven', 'rover'])).toBe('Choose from raven, rover.');
});
