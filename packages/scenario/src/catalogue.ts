import { combat } from 'enfilade/combat';
import type { AnyRule } from 'enfilade/engine';
import { damageChart } from 'enfilade/mechanics/damage-chart';
import { electronicWarfare } from 'enfilade/mechanics/electronic-warfare';
import { areaChart } from 'enfilade/rules/area-chart';
import { autofire } from 'enfilade/rules/autofire';
import { boarding } from 'enfilade/rules/boarding';
import { debris } from 'enfilade/rules/debris';
import { energy } from 'enfilade/rules/energy';
import { hardHits } from 'enfilade/rules/hard-hits';
import { houseRules } from 'enfilade/rules/house-rules';
import { immobileShips } from 'enfilade/rules/immobile-ships';
import { manoeuvres } from 'enfilade/rules/manoeuvres';
import { movement } from 'enfilade/rules/movement';
import { reservePower } from 'enfilade/rules/reserve-power';
import { seekingWeapons } from 'enfilade/rules/seeking-weapons';
import { selectiveTargetting } from 'enfilade/rules/selective-targetting';
import { shuttles } from 'enfilade/rules/shuttles';
import { stationArcs } from 'enfilade/rules/station-arcs';
import { superAegis } from 'enfilade/rules/super-aegis';
import { timeOnTarget } from 'enfilade/rules/time-on-target';
import { tractors } from 'enfilade/rules/tractors';
import { impulse } from 'enfilade/rulesets/impulse';
import { span } from 'enfilade/rulesets/span';
import { builtInEndings } from './endings.ts';

/** Every module that ships with Enfilade, for scenarios and logs that name them by id. */
// prettier-ignore
export const builtInRules: readonly AnyRule[] = [
  combat,
  span, timeOnTarget, debris, immobileShips, stationArcs, autofire,
  impulse, superAegis, movement, energy, seekingWeapons, reservePower, tractors, shuttles, boarding, manoeuvres,
  damageChart, electronicWarfare, hardHits, selectiveTargetting, areaChart, houseRules,
  ...builtInEndings,
];
