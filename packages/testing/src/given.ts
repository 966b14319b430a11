import type {
  AnyRule,
  BattleOptions,
  OrderArguments,
  OrderInput,
  OrderName,
  Rolls,
  SetupInput,
} from 'enfilade/engine';
import { ExpectationError } from './expectation.ts';
import { playChecked, type Start } from './guarantees.ts';
import type { Script, ScriptedOrder } from './script.ts';
import { describeOutcome, Then } from './then.ts';

type Scripted<Rules, Name extends string> = OrderArguments<
  OrderInput<Rules, Name>,
  [rolls?: Rolls, script?: Script]
>;

/** Ships and earlier orders. It never changes, so tests can share one. */
export class Given<Rules> {
  constructor(
    private readonly start: Start,
    private readonly earlier: readonly ScriptedOrder[],
  ) {}

  /** An earlier order, which must be carried out. */
  after<Name extends OrderName<Rules>>(
    order: Name,
    ...[data, rolls, script]: Scripted<Rules, Name>
  ): Given<Rules> {
    return new Given(this.start, [...this.earlier, { ...script, order, data, rolls }]);
  }

  /** The order under test. The engine's guarantees are checked along with it. */
  when<Name extends OrderName<Rules>>(
    order: Name,
    ...[data, rolls, script]: Scripted<Rules, Name>
  ): Then {
    const orders = [...this.earlier, { ...script, order, data, rolls }];
    const { battle, outcomes } = playChecked(this.start, orders);
    for (const [at, outcome] of outcomes.entries()) {
      if (at === this.earlier.length) return new Then(battle, outcome);
      if (outcome.status === 'done') continue;
      throw new ExpectationError(
        `Earlier order ${at + 1} (${orders[at]?.order}) ${describeOutcome(outcome)}`,
      );
    }
    throw new ExpectationError('No order was played.');
  }
}

/** Starts a test. Every roll must be scripted, unless a `seed` is given to supply the rest. */
export function given<Rules extends AnyRule>(
  options: BattleOptions<Rules> & NoInfer<SetupInput<Rules>>,
): Given<Rules> {
  const start: BattleOptions<AnyRule> = options;
  return new Given({ ...(start.seed === undefined && { table: 'all' }), ...start }, []);
}
