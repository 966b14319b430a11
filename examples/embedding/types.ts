import { HullDamaged, vesselOf, Vessels } from 'enfilade/combat';
import { createBattle, openReplay, type View } from 'enfilade/engine';
import { autofire } from 'enfilade/rules/autofire';
import { stationArcs } from 'enfilade/rules/station-arcs';
import { span, SpanWeaponFields } from 'enfilade/rulesets/span';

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

// A vessel that is read has the loaded modules' fields, and so have its weapons.
vesselOf(bare.state, 'keep').at satisfies readonly [number, number];
vesselOf(rich.side('red').at(0), 'keep').stationArcs satisfies boolean | object | undefined;
bare.state
  .read(Vessels)
  .map(({ weapons }) => weapons.map(({ damage }) => damage)) satisfies number[][];
bare.state$.subscribe((state) => vesselOf(state, 'keep').hull satisfies number);
vesselOf(openReplay(bare.save(), { rules: [span] }).state, 'keep').heading satisfies number;
// @ts-expect-error: only station-arcs adds "stationArcs".
void vesselOf(bare.state, 'keep').stationArcs;
// @ts-expect-error: a heading is a number.
vesselOf(bare.state, 'keep').heading satisfies string;
// @ts-expect-error: what is read cannot be changed.
vesselOf(bare.state, 'keep').heading = 90;

// A rule's view could be of any battle, so the rule names the modules and fields that it counts on.
declare const view: View;
vesselOf(view, 'keep', stationArcs).heading satisfies number;
vesselOf(view, 'keep', SpanWeaponFields).weapons.map(({ damage }) => damage) satisfies number[];
// @ts-expect-error: a weapon's fields are not a vessel's.
void vesselOf(view, 'keep', SpanWeaponFields).damage;
// @ts-expect-error: nothing says that this battle has headings.
void vesselOf(view, 'keep').heading;
