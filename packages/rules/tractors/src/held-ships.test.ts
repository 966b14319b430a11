import { ShotJudged } from 'enfilade/rulesets/impulse';
import { defineRule, during } from 'enfilade/engine';
import { AboutToStep } from 'enfilade/rules/movement';
import { LaunchSeeker, seekingWeapons } from 'enfilade/rules/seeking-weapons';
import { hold, linked, pass, underWay } from './tractors.fixture.ts';

const fire = (target, ship = 'ram') => ['fire', { ship, target, weapons: ['gun'] }];
const launch = (target) => ['launch', { ship: 'ram', weapon: 'rack', target }];
const FORBIDDEN =
  'ram is held, and may not fire or launch at cog (tractors 8). Aim at its holder tug, or at a shuttle or a seeker.';

describe('8: a held ship', () => {
  test.each([fire, launch])('aims only at its holder, or at size class 6 or 7 (%#)', (aim) => {
    linked()
      .when(...aim('cog'))
      .thenRefused('tractors', FORBIDDEN);
    for (const target of ['tug', 'dory'])
      expect(linked().when(...aim(target)).outcome.status).toBe('done');
  });

  test('has the same limit for a seeker that comes from no weapon', () => {
    const mine = LaunchSeeker({ seeker: 'mine', type: 'I', launcher: 'ram', target: 'cog' });
    const rules = () => [during(AboutToStep, ({ impulse }) => (impulse === 3 ? mine : undefined))];
    const mines = defineRule({ id: 'mines', version: '1.0.0', requires: [seekingWeapons], rules });
    linked({}, mines)
      .when(...pass())
      .thenRefused('tractors', FORBIDDEN);
  });

  test('still fires what it had ordered', () => {
    const then = underWay()
      .after(...fire('cog'))
      .after(...hold('ram'))
      .when(...pass(), { hit: [1] });
    expect(then.eventsOf(ShotJudged).map(({ target }) => target)).toEqual(['cog']);
  });

  test('is the only one that is limited: its holder and a held shuttle are not', () => {
    const both = linked().after(...hold('gig'));
    expect(both.when(...fire('cog', 'gig')).outcome.status).toBe('done');
    expect(both.when(...fire('cog', 'tug')).outcome.status).toBe('done');
  });

  test('cannot withdraw', () => {
    linked()
      .when('withdraw', { ship: 'ram' })
      .thenRefused(
        'combat',
        'tug holds ram, which cannot withdraw until that link ends (tractors 8).',
      );
  });
});
