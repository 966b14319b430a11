import * as z from 'zod';
import { AttackForm, Candidates, IsLeftToReferee, leftToReferee, offer } from 'enfilade/combat';
import { createBattle, defineFields, defineOrder, defineRule, handle } from 'enfilade/engine';
import { impulse } from 'enfilade/rulesets/impulse';

/** A module with the order `hail` and the attack field `pitch`, which offers its own id for both. */
function hailing(id, more) {
  const Hail = defineOrder('hail', { schema: z.strictObject({ words: z.string() }) });
  const Pitch = defineFields(AttackForm, { pitch: z.string().optional() });
  const rules = () => [
    handle(Hail, () => []),
    offer(Hail, 'words', () => [id]),
    offer(Pitch, 'pitch', () => [id]),
    ...(more.since ? [leftToReferee(Hail)] : []),
  ];
  return defineRule({ id, version: '1.0.0', defines: [Hail, Pitch], rules, ...more });
}

const ships = [
  { id: 'tern', side: 'red', at: '1010', shields: [9, 9, 9, 9, 9, 9], systems: { bridge: 1 } },
];

function listed(...rules) {
  const { state } = createBattle({ rules: [impulse, ...rules], ships, seed: 1 });
  return {
    words: state.get(Candidates, { order: 'hail', field: 'words', chosen: {} }),
    pitch: state.get(Candidates, { order: 'fire', form: 'attack', field: 'pitch', chosen: {} }),
    left: state.get(IsLeftToReferee, { order: 'hail' }),
  };
}

test('a built-in module says nothing of an order or a field whose name a plugin has taken', () => {
  const [ours, theirs] = [hailing('ours', { since: '0.3.0' }), hailing('theirs', {})];
  expect(listed(ours)).toEqual({ words: ['ours'], pitch: ['ours'], left: true });
  expect(listed(ours, theirs)).toEqual({ words: ['theirs'], pitch: ['theirs'], left: false });
});
