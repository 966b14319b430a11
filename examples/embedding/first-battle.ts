import { vesselOf } from 'enfilade/combat';
import { createBattle, loadBattle, verify } from 'enfilade/engine';
import { timeOnTarget } from 'enfilade/rules/time-on-target';
import { span } from 'enfilade/rulesets/span';

const rules = [span, timeOnTarget];
const gun = { type: 'laser', mount: 'turret', damage: 5, range: [4, 8, 12] } as const;
const weapons = [
  { ...gun, id: 'dorsal' },
  { ...gun, id: 'ventral' },
];
const battle = createBattle({
  rules,
  ships: [
    { id: 'heron', side: 'blue', at: [0, 0], initiative: 9, gunnery: 19, hull: 40, weapons },
    { id: 'anvil', side: 'red', at: [0, 4], initiative: 4, gunnery: 14, hull: 90, armor: 25 },
  ],
});

battle.events$.subscribe((event) => battle.tell(event).forEach(({ text }) => console.log(text)));
const salvo = { target: 'anvil', attacks: [{ ship: 'heron', weapons: 'all' }] } as const;
battle.send('salvo', salvo, { rolls: { gunnery: [9, 8] } });

const shot = { ship: 'heron', target: 'anvil', weapons: ['dorsal'] };
const outcome = battle.send('fire', shot);
if (outcome.status === 'refused') console.log(outcome.message);

battle.send('end-round');
battle.side('blue').send('fire', shot);
battle.undo();

const text = battle.save();
const resumed = loadBattle(text, { rules });
console.log(`anvil has ${vesselOf(resumed.state, 'anvil').hull} hull.`);
console.log(`The log is ${verify(text, { rules }).status}.`);
