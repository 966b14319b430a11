import * as fc from 'fast-check';
import { map } from 'rxjs';
import * as z from 'zod';
import {
  answer,
  byId,
  createBattle,
  defineCheck,
  defineEvent,
  defineFields,
  defineForm,
  defineOrder,
  definePoint,
  defineRule,
  defineState,
  defineStep,
  handle,
  provide,
  react,
  reckoning,
  SetupForm,
  SideOf,
} from './index.ts';

// A game with no starships in it: pots are knocked until they break.

export const PotForm = defineForm('pot', {
  id: z.string(),
  side: z.string(),
  life: z.int().min(0),
});
const PotList = defineFields(SetupForm, (form) => ({ pots: z.array(form(PotForm)) }));

const pot = z.string();
export const Knocked = defineEvent('knocked', {
  schema: z.object({ pot, force: reckoning }),
  tell: ({ pot, force }) => `${pot} is knocked with force ${force.total}.`,
});
export const Struck = defineEvent('struck', { schema: z.object({ pot, amount: z.int() }) });
export const Chipped = defineEvent('chipped', { schema: z.object({ pot, amount: z.int() }) });
export const Broke = defineEvent('broke', { schema: z.object({ pot }) });
export const Plotted = defineEvent('plotted', { schema: z.object({ pot, plan: z.string() }) });
export const Revealed = defineEvent('revealed', { schema: z.object({ plans: z.int() }) });

export const Pots = defineState('pots', {
  initial: (setup) => PotList.of(setup).pots.map((each) => ({ ...each })),
  reducers: (on) => [on(Chipped, (pots, { pot, amount }) => (byId(pots, pot).life -= amount))],
});
export const Plans = defineState('plans', {
  initial: () => [],
  reducers: (on) => [
    on(Plotted, (plans, { plan }) => plans.push(plan)),
    on(Revealed, (plans) => (plans.length = 0)),
  ],
});

export const Force = definePoint('force', { basis: 'die' });
export const MayKnock = defineCheck('may-knock');
export const Swing = defineStep('swing');

export const Knock = defineOrder('knock', {
  schema: z.strictObject({ pot, times: z.int().min(1).default(1) }),
  units: ({ pot }) => [pot],
});
export const Strike = defineOrder('strike', { schema: z.strictObject({ pot, amount: z.int() }) });
export const Plot = defineOrder('plot', {
  schema: z.strictObject({ pot, plan: z.string() }),
  units: ({ pot }) => [pot],
});
export const Reveal = defineOrder('reveal', { schema: z.strictObject({}) });

export const pots = defineRule({
  id: 'pots',
  version: '1.0.0',
  stage: 'core',
  options: z.object({ dice: z.string().default('1d6') }),
  // prettier-ignore
  defines: [
    PotForm, PotList, Knocked, Struck, Chipped, Broke, Plotted, Revealed, Pots, Plans,
    Force, MayKnock, Swing, Knock, Strike, Plot, Reveal,
  ],
  rules: (options) => [
    answer(SideOf, (id, { read }) => byId(read(Pots), id)?.side),
    provide(Swing, (pot, { dice }) => dice.roll(options.dice, 'knock', `the knock on ${pot}`)),
    handle(Knock, function* ({ pot, times }, { read, invalid, moot, uphold, objection, reckon }) {
      if (!(byId(read(Pots), pot) ?? invalid(`No pot "${pot}".`, ['pot'])).life)
        moot('It is broken.');
      uphold([objection(MayKnock, pot)]);
      for (let n = 0; n < times; n++) {
        const force = reckon(Force, pot, yield* Swing(pot));
        yield Struck({ pot, amount: force.total }, yield Knocked({ pot, force }));
      }
    }),
    handle(Strike, (order) => Struck(order)),
    handle(Plot, (order, { seal, read }) => {
      seal(byId(read(Pots), order.pot).side);
      return Plotted(order);
    }),
    handle(Reveal, (_, { unseal, read }) => {
      unseal();
      return Revealed({ plans: read(Plans).length });
    }),
    react(Struck, (struck$, { read }) =>
      struck$.pipe(
        map(function* ({ pot, amount }) {
          const { life } = byId(read(Pots), pot);
          if (!life) return;
          const chipped = yield Chipped({ pot, amount: Math.min(life, amount) });
          if (amount >= life) yield Broke({ pot }, chipped);
        }),
      ),
    ),
  ],
});

/** A module with these hooks and nothing else to say for itself. */
export const plugin = (id, rules, more = {}) =>
  defineRule({ id, version: '1.0.0', requires: [pots], rules, ...more });

/** Each chip of 4 or more strikes the other pot for a die of its own. */
export const shards = plugin('shards', () => [
  react(Chipped, (chipped$, { dice }) =>
    chipped$.pipe(
      map(({ pot, amount }) =>
        amount < 4
          ? undefined
          : Struck({ pot: pot === 'jug' ? 'urn' : 'jug', amount: dice.roll('1d4', 'shard') }),
      ),
    ),
  ),
]);

export const shelf = (life = 100) => [
  { id: 'jug', side: 'blue', life },
  { id: 'urn', side: 'red', life },
];

export const start = (rules = [], more = {}) =>
  createBattle({ rules: [pots, ...rules], seed: 'clay', pots: shelf(), ...more });

export const lives = (battle) => battle.state.read(Pots).map(({ life }) => life);
export const typesOf = ({ events }) => events.map(({ type }) => type);
export const totalsOf = ({ command }) => command.rolls.map(({ total }) => total);

const anyPot = fc.constantFrom('jug', 'urn', 'vase');

/** Anything that a host might do next. */
export const anyMoves = fc.array(
  fc.oneof(
    {
      weight: 4,
      arbitrary: fc.tuple(
        fc.constant('knock'),
        fc.record({ pot: anyPot, times: fc.integer({ min: 1, max: 4 }) }),
      ),
    },
    fc.tuple(
      fc.constant('plot'),
      fc.record({ pot: fc.constantFrom('jug', 'urn'), plan: fc.string() }),
    ),
    fc.constantFrom(['reveal'], ['undo'], ['undo'], ['redo']),
  ),
  { maxLength: 30, size: 'max' },
);

export function make(battle, [move, data]) {
  if (move === 'undo') return battle.undo();
  return move === 'redo' ? battle.redo() : battle.sendRaw(move, data);
}

export function played(moves, rules = [shards], more = {}) {
  const battle = start(rules, more);
  for (const move of moves) make(battle, move);
  return battle;
}

export const forAnyMoves = (check) =>
  fc.assert(fc.property(anyMoves, check), { seed: 11, numRuns: 40 });
