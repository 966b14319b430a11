import { illustrate } from 'enfilade/combat';
import type { Hook } from 'enfilade/engine';
import { AttackRejudged, SalvoFailed, SalvoLanded } from './tokens.ts';

/** A salvo converges on its target, and a roll that is judged again may turn to a hit. */
export const presentation: readonly Hook[] = [
  illustrate(SalvoLanded, ({ target }) => [{ kind: 'converge', ship: target }]),
  illustrate(SalvoFailed, ({ target }) => [{ kind: 'converge', ship: target }]),
  illustrate(AttackRejudged, ({ ship, target, hit }) => [
    { kind: 'shot', ship, target, hit: hit !== undefined },
  ]),
];
