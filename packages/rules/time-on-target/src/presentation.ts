import { illustrate, OrderChances } from 'enfilade/combat';
import { answer, type Hook } from 'enfilade/engine';
import { AttackRejudged, Salvo, SalvoFailed, SalvoLanded } from './tokens.ts';

/** A salvo's odds and its drawing. It converges on its target whether or not it lands as one. */
export const presentation: readonly Hook[] = [
  answer(OrderChances, ({ order }) =>
    order === Salvo.id ? [{ label: 'Lands as one', event: SalvoLanded.id }] : undefined,
  ),
  illustrate(SalvoLanded, ({ target }) => [{ kind: 'converge', ship: target }]),
  illustrate(SalvoFailed, ({ target }) => [{ kind: 'converge', ship: target }]),
  illustrate(AttackRejudged, ({ ship, target, hit }) => [
    { kind: 'shot', ship, target, hit: hit !== undefined },
  ]),
];
