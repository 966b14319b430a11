import { nameOf, type ShotPreview } from 'enfilade/combat';
import type { Live } from 'enfilade/engine';
import { showDecimal, showPercent } from 'enfilade/scenario';
import { useMemo, type ReactNode } from 'preact/compat';
import { Working } from '../why/Working.tsx';
import type { WorkerReply } from '../worker/messages.ts';
import { useForecast } from '../worker/use-workers.ts';
import { shotsOf } from './picks.ts';
import type { Order, PageSeat } from './seat.ts';

const percent = (chance: number): string => showPercent(chance, { decimals: 0 });

/** The shots that an order would make, and its odds so far. */
export interface AttackOdds extends WorkerReply {
  readonly view: Live;
  readonly shots: readonly ShotPreview[];
}

/** Nothing, unless the rules allow the order and it is an attack. */
export function useAttackOdds(seat: PageSeat, order: Order, use?: string): AttackOdds | undefined {
  const { view } = seat;
  const shots = useMemo(() => shotsOf(view, order), [seat, JSON.stringify(order)]);
  const target = shots[0]?.target;
  const reply = useForecast(view, target === undefined ? undefined : { ...order, target }, use);
  return shots.length ? { ...reply, view, shots } : undefined;
}

/** What the whole order is likely to do. */
export function Figures({ forecast, done }: AttackOdds): ReactNode {
  const figures = forecast
    ? [
        ...forecast.amounts.map(([name, mean]) => [name, showDecimal(mean, { decimals: 1 })]),
        ...forecast.chances.map(([name, chance]) => [name, percent(chance)]),
      ]
    : [['Expected damage', done ? '–' : '…']];
  return (
    <dl className="figures">
      {figures.map(([name, figure]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Each shot's chance, which opens to show its modifiers. */
export function Odds({ view, shots, forecast, done, trouble }: AttackOdds): ReactNode {
  const several = shots.some(({ ship }) => ship !== shots[0]?.ship);
  const method = forecast?.trials
    ? `From ${forecast.trials} trials${done ? '.' : ' so far.'}`
    : 'Exact.';
  return (
    <div className="odds" role="group" aria-label="Odds" aria-busy={!done}>
      {shots.map(({ ship, weapon, reckonings }, at) => {
        const hit = forecast?.shots[at]?.hit;
        return (
          <details key={at}>
            <summary>
              <span className="name">
                {several ? `${nameOf(view.state, ship)}'s ${weapon}` : weapon}
              </span>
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
        {forecast?.shared && ' What befalls the target includes the other fire of this moment.'}
      </p>
    </div>
  );
}

interface Compared {
  readonly seat: PageSeat;
  readonly before: Order;
  readonly after: Order;
  /** What makes the difference. */
  readonly label: string;
}

/** Sampled chances that differ by less than this may not differ at all. */
const NOISE = 0.04;

/** What a change to an attack does to its odds. */
export function OddsCompared({ seat, before, after, label }: Compared): ReactNode {
  const was = useAttackOdds(seat, before, 'before');
  const now = useAttackOdds(seat, after, 'after');
  if (!was || !now) return null;
  const done = was.done && now.done;
  if (!was.forecast || !now.forecast) return !done && <p className="hint">Working out the odds.</p>;

  const [old, next] = [was.forecast, now.forecast];
  const damage = [old, next].map(({ amounts }) =>
    showDecimal(amounts[0]?.[1] ?? 0, { decimals: 1 }),
  );
  const least = old.trials || next.trials ? NOISE : 0.005;
  const hits = next.shots.flatMap(({ weapon, hit = 0 }, at) => {
    const chance = old.shots[at]?.hit ?? hit;
    return Math.abs(chance - hit) < least
      ? []
      : `; ${weapon} hits ${percent(chance)} → ${percent(hit)}`;
  });
  return (
    <p className="hint">
      With {label}
      {!done && ', roughly'}: expected damage {damage.join(' → ')}
      {hits}.
    </p>
  );
}
