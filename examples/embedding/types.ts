import { HullDamaged } from 'enfilade/combat';
import { createBattle } from 'enfilade/engine';
import { autofire } from 'enfilade/rules/autofire';
import { stationArcs } from 'enfilade/rules/station-arcs';
import { span } from 'enfilade/rulesets/span';

// What the compiler accepts follows from the modules loaded. This file is only ever compiled.

const keep = { id: 'keep', side: 'red', at: [0, 0], initiative: 2, gunnery: 15, hull: 90 } as const;
const shot = { ship: 'keep', target: 'heron', weapons: 'all' } as const;

const bare = createBattle({ rules: [span], ships: [keep] });
const rich = createBattle({
  rules: [autofire, stationArcs],
  ships: [{ ...keep, stationArcs: false }],
});

rich.send('fire', { ...shot, burst: true });
// @ts-expect-error: only autofire adds "burst".
bare.send('fire', { ...shot, burst: true });
// @ts-expect-error: only time-on-target adds "salvo".
rich.send('salvo', { target: 'heron', attacks: [] });
// @ts-expect-error: an amount is a number.
bare.send('damage', { ship: 'keep', amount: 'heavy' });
// @ts-expect-error: "fire" needs its fields.
bare.send('fire');
// @ts-expect-error: only station-arcs adds "stationArcs".
createBattle({ rules: [span], ships: [{ ...keep, stationArcs: false }] });
// @ts-expect-error: autofire has no such option.
autofire.with({ shoots: 3 });
// @ts-expect-error: a payload has only its own event's fields.
bare.on(HullDamaged).subscribe(({ data }) => data.weapon);
// @ts-expect-error: an event needs all of its payload.
HullDamaged({ ship: 'keep' });
