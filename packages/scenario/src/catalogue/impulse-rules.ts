import type { AnyRule } from 'enfilade/engine';
import { damageChart } from 'enfilade/mechanics/damage-chart';
import { electronicWarfare } from 'enfilade/mechanics/electronic-warfare';
import { hardHits } from 'enfilade/rules/hard-hits';
import { selectiveTargetting } from 'enfilade/rules/selective-targetting';
import { superAegis } from 'enfilade/rules/super-aegis';
import { impulse } from 'enfilade/rulesets/impulse';

export const impulseRules: readonly AnyRule[] = [
  impulse,
  damageChart,
  electronicWarfare,
  hardHits,
  superAegis,
  selectiveTargetting,
];
