import { answer, createBattle, defineRule, veto } from 'enfilade/engine';
import { impulse } from 'enfilade/rulesets/impulse';
import { given } from 'enfilade/testing';
import {
  AttackDeclared,
  combat,
  hyphenated,
  LeftOut,
  listed,
  MayAttack,
  MayFire,
  reportOf,
  typed,
  VesselProblems,
  weaponOptions,
} from 'enfilade/combat';

const weapons = ['fore', 'aft', 'spare'].map((id) => ({ id, type: 'phaser-1' }));
const ships = [
  { id: 'tern', side: 'blue', at: '0101', weapons },
  { id: 'skua', side: 'red', at: '0103', sizeClass: 6, hull: 5 },
];
const homebrew = (...hooks) =>
  defineRule({ id: 'homebrew', version: '1', requires: [combat], rules: () => hooks });
const battle = (...hooks) => given({ rules: [impulse, homebrew(...hooks)], ships });
const fire = (weapons) => ['fire', { ship: 'tern', target: 'skua', weapons }];
const jammed = veto(MayFire, ({ weapon }) => (weapon.id === 'aft' ? 'It is jammed.' : undefined));

test('it needs a ruleset', () => {
  expect(() => createBattle({ rules: [combat], ships })).toThrow(
    'combat needs a ruleset. Add one to the rules.',
  );
});

describe('mustering an attack', () => {
  test('"all" leaves out what may not fire, and says why', () => {
    battle(jammed)
      .when(...fire('all'))
      .thenEvents(
        LeftOut({ ship: 'tern', weapon: 'aft', rule: 'homebrew', reason: 'It is jammed.' }),
        AttackDeclared({ order: 'fire', ship: 'tern', target: 'skua', weapons: ['fore', 'spare'] }),
      );
  });

  test('naming such a weapon refuses the order', () => {
    battle(jammed)
      .when(...fire(['fore', 'aft']))
      .thenRefused('homebrew', 'It is jammed.');
  });

  test('a veto of the attack refuses even "all"', () => {
    battle(veto(MayAttack, () => 'There is a truce.'))
      .when(...fire('all'))
      .thenRefused('homebrew', 'There is a truce.');
  });

  test('an unknown weapon is a mistake, and a destroyed target makes the order moot', () => {
    battle()
      .when(...fire(['fore', 'afr']))
      .thenInvalid('fire.weapons[1]: tern has no weapon "afr". Did you mean "aft"?');
    battle()
      .after('damage', { ship: 'skua', amount: 5 })
      .when(...fire('all'))
      .thenMoot('skua is destroyed.');
  });

  test('weaponOptions asks weapon by weapon, and logs nothing', () => {
    const live = createBattle({ rules: [impulse, homebrew(jammed)], ships });
    const { result } = weaponOptions(live, { ship: 'tern', target: 'skua' });
    expect(result.map(({ failure }) => failure?.message)).toEqual([
      undefined,
      'It is jammed.',
      undefined,
    ]);
    expect(live.log.length).toBe(0);
  });
});

describe('a problem that a module finds in a vessel', () => {
  const neutral = answer(VesselProblems, ({ side }) =>
    side === 'grey' ? [{ path: ['side'], message: 'Take a side.' }] : undefined,
  );

  test('stops the setup', () => {
    const grey = [ships[0], { ...ships[1], side: 'grey' }];
    expect(() => createBattle({ rules: [impulse, homebrew(neutral)], ships: grey })).toThrow(
      new Error('ships[1].side: Take a side.'),
    );
  });

  test('stops a correction', () => {
    battle(neutral)
      .when('set', { ship: 'skua', side: 'grey' })
      .thenInvalid('set.side: Take a side.');
  });
});

test('a correction of hull settles whether a vessel is destroyed', () => {
  const sunk = battle().after('set', { ship: 'skua', hull: 0 });
  expect(sunk.when('advance').report.ships.skua.destroyed).toBe(true);
  expect(sunk.when('set', { ship: 'skua', hull: 1 }).report.ships.skua.destroyed).toBe(false);
});

test('the report keeps any name as a name', () => {
  const odd = [{ ...ships[0], id: '__proto__' }];
  const report = reportOf(createBattle({ rules: [impulse], ships: odd }).state);
  expect(Object.keys(report.ships)).toEqual(['__proto__']);
});

test('words', () => {
  expect(hyphenated(' Heavy _ Laser')).toBe('heavy-laser');
  expect(listed(['a', 'b', 'c'], 'or')).toBe('a, b or c');
  expect(typed({ at: [1, 2] })).toBe('{ at: [1, 2] }');
});
