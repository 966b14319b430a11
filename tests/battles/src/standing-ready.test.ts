import { waitingFor } from 'enfilade/combat';
import { createBattle, verify } from 'enfilade/engine';
import { movement } from 'enfilade/rules/movement';
import { impulse } from 'enfilade/rulesets/impulse';
import { toldTo } from '#internal/testing';
import { cloak } from '../../../examples/homebrew/cloak.ts';
import { frigates } from './self-play.fixture.ts';

const rules = [impulse, movement, cloak];

/** Impulse 2, with blue standing ready and red waited for. */
function blueStands(ships = frigates()) {
  const battle = createBattle({ rules, ships, seed: 'reef' });
  battle.side('blue').send('ready', { impulses: 8 });
  battle.side('red').send('ready');
  return battle;
}

describe.each([
  ['fire', { ship: 'anvil', target: 'ember', weapons: ['nose'] }],
  ['steer', { ship: 'anvil', turn: 'right' }],
])('clock 4 and 5: a standing ready does not betray a secret %s', (secret, secretData) => {
  test.each([
    ['red', 'ew', { ship: 'ember', ecm: 2 }, 'sight'],
    ['blue', 'ew', { ship: 'anvil', ecm: 2 }, 'order'],
    [undefined, 'damage', { ship: 'ember', amount: 1, shield: 1 }, 'sight'],
  ])('when %s then sends %s', (side, order, data, by) => {
    const [quiet, secretive] = [blueStands(), blueStands()];
    expect(secretive.side('blue').sendRaw(secret, secretData).status).toBe('done');
    expect(waitingFor(secretive)).toEqual(['blue', 'red']);
    for (const battle of [quiet, secretive]) battle.sendRaw(order, data, { side });

    const told = toldTo(secretive, 'red');
    expect(told).toEqual(toldTo(quiet, 'red'));
    expect(told.lines.at(-1).events.at(-1).data).toEqual({ side: 'blue', by });
    expect(told.waitingFor).toEqual(['blue', 'red']);
    expect(verify(secretive.save(), { rules }).status).toBe('verified');
  });
});

test("clock 5: it lapses at what all can see of another side's secret order", () => {
  const [anvil, ember] = frigates();
  const battle = blueStands([anvil, { ...ember, cloak: 'on' }]);
  expect(waitingFor(battle)).toEqual(['red']);
  battle.side('red').send('cloak', { ship: 'ember', on: false });
  expect(waitingFor(battle)).toEqual(['blue', 'red']);
});
