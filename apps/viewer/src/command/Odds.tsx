import { previewAttack } from 'enfilade/combat';
import { showDecimal, showPercent } from 'enfilade/scenario';
import { useMemo, type ReactNode } from 'react';
import { Working } from '../why/Working.tsx';
import { useForecast } from '../worker/use-workers.ts';
import type { Branch, Order } from './branch.ts';

const percent = (chance: number): string => showPercent(chance, { decimals: 0 });

interface Props {
  readonly branch: Branch;
  readonly order: Order;
  readonly target: string;
}

/** The chances of an order that the rules allow. Each weapon opens to show its modifiers. */
export function Odds({ branch, order, target }: Props): ReactNode {
  const { battle, story } = branch;
  const preview = useMemo(
    () => previewAttack(battle, order.order, order.data),
    [story, JSON.stringify(order)],
  );
  const allowed = preview.status === 'allowed';
  const { forecast, done, trouble } = useForecast(
    battle,
    allowed ? { ...order, target } : undefined,
  );
  if (!allowed) return null;
  const several = preview.result.some(({ ship }) => ship !== preview.result[0]?.ship);
  const figures = forecast
    ? [
        ...forecast.amounts.map(([name, mean]) => [name, showDecimal(mean, { decimals: 1 })]),
        ...forecast.chances.map(([name, chance]) => [name, percent(chance)]),
      ]
    : [['Expected damage', '…']];
  const method = forecast?.trials
    ? `From ${forecast.trials} trials${done ? '.' : ' so far.'}`
    : 'Exact.';

  return (
    <div className="odds" role="group" aria-label="Odds" aria-busy={!done}>
      <dl>
        {figures.map(([name, figure]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      {preview.result.map(({ ship, weapon, reckonings }, at) => {
        const hit = forecast?.shots[at]?.hit;
        return (
          <details key={at}>
            <summary>
              <span className="name">{several ? `${ship}'s ${weapon}` : weapon}</span>
              <span className="figure">
                <b>{hit === undefined ? (forecast ? '–' : '…') : percent(hit)}</b> to hit
              </span>
            </summary>
            <Working reckonings={reckonings} />
          </details>
        );
      })}
      <p className="hint">
        {trouble ?? (forecast ? method : 'Working out the odds.')}
        {forecast?.shared && ' What befalls the target includes the other fire of this impulse.'}
      </p>
    </div>
  );
}
