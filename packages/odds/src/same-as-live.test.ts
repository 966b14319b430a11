import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { LossTaken, ShotFired, TakeHit } from 'enfilade/combat';
import {
  createBattle,
  defineEvent,
  defineRule,
  defineState,
  parseDice,
  react,
  replace,
  when,
} from 'enfilade/engine';
import { copy } from 'enfilade/reducer';
import { builtInRules, readScenario } from 'enfilade/scenario';
import { map, scan } from 'rxjs';
import * as z from 'zod';
import { atEnd } from './index.ts';
import { ScriptedDice, trialDice } from './playing/dice.ts';
import { Player } from './playing/player.ts';

/** The first trials are only played, so that those checked take up the openings that they leave. */
const [UNCHECKED, CHECKED] = [12, 3];

/** The state in which live play ends, with each roll asked for at the table. */
function playedLive(start, orders, dice) {
  const scripted = new ScriptedDice(dice);
  const battle = createBattle({ ...start, table: 'all' });
  for (const { order, data, side, rolls } of orders) {
    scripted.open(rolls);
    let outcome = battle.sendRaw(order, data, { side });
    while (outcome.status === 'needs-roll') {
      const { purpose, dice: notation } = outcome.roll;
      outcome = outcome.answer(scripted.deal({ purpose, dice: parseDice(notation) }));
    }
    expect(outcome.status).not.toBe('fault');
    battle.cancel();
  }
  return battle.state.slices;
}

/** Expects each trial to end just as live play does on its dice, and gives those ends. */
function checkedEnds(start, orders) {
  const ends = [];
  const noted = atEnd(({ slices }) => ends.push(copy(slices)));
  const player = new Player({ battle: createBattle(start), orders }, { noted }, false);
  for (let trial = 0; trial < UNCHECKED + CHECKED; trial++) {
    player.play(trialDice('same', trial));
    if (trial < UNCHECKED) continue;
    expect(ends[trial]).toEqual(playedLive(start, orders, trialDice('same', trial)));
  }
  return ends.slice(UNCHECKED);
}

function example(file, more = []) {
  const read = readScenario(readFileSync(file), {
    file,
    rules: builtInRules,
    readFile(path, from) {
      const named = join(dirname(from), path);
      return { file: named, source: readFileSync(named) };
    },
  });
  return [{ ...read.setup, rules: [...read.rules, ...more], seed: 'same' }, read.orders];
}

const unscripted = (orders) => orders.map((order) => ({ ...order, rolls: undefined }));

/** Those with orders, under the built-in rules. */
const EXAMPLES = readdirSync('examples', { recursive: true })
  .filter((name) => name.endsWith('.yaml') && !/^(picket|drift)/.test(name))
  .map((name) => `examples/${name}`)
  .filter((file) => /^orders:/m.test(readFileSync(file, 'utf8')));

test.each(EXAMPLES)('trials of %s end as live play does', (file) => {
  const [start, orders] = example(file);
  checkedEnds(start, orders);
  if (orders.some(({ rolls }) => rolls)) checkedEnds(start, unscripted(orders));
});

const Noted = defineEvent('noted', {
  schema: z.object({ what: z.string(), figures: z.array(z.number()) }),
});

/** One reducer keeps each payload, and the other changes what it has kept. */
const Notes = defineState('notes', {
  initial: () => [],
  reducers: (on) => [on(Noted, (notes, note) => notes.push(note))],
});
const Marked = defineState('marked-notes', {
  initial: () => [],
  reducers: (on) => [
    on(Noted, (notes, note) => {
      notes.push(note);
      for (const { figures } of notes) figures.push(0);
    }),
  ],
});

const HOMEBREW = {
  'a replacer': replace(TakeHit, function* (hit, { dice }, original) {
    const more = dice.roll('d2', 'more');
    yield Noted({ what: hit.ship, figures: [more] });
    yield* original({ ...hit, amount: hit.amount + more });
  }),
  'a reaction on a stream': react(LossTaken, (loss$) =>
    loss$.pipe(
      scan((amounts, { amount }) => [...amounts, amount], []),
      map((figures) => Noted({ what: 'losses', figures })),
    ),
  ),
  'a rule that reads reckonings': when(ShotFired, ({ reckoning: { base, modifiers, total } }) =>
    Noted({ what: JSON.stringify(modifiers.map(({ reason }) => reason)), figures: [base, total] }),
  ),
  'a rule that reads causes': when(LossTaken, (_, { soFar }, { n, by, causes }) =>
    Noted({ what: by, figures: [n, ...causes, ...soFar().flatMap((each) => each.causes)] }),
  ),
};

describe.each(['examples/five-rules.yaml', 'examples/battleship.yaml'])('with %s', (file) => {
  test.each(Object.entries(HOMEBREW))('trials under %s end as live play does', (_, hook) => {
    const house = defineRule({
      id: 'house',
      version: '1.0.0',
      needs: ['ruleset'],
      defines: [Noted, Notes, Marked],
      rules: () => [hook],
    });
    const ends = checkedEnds(...example(file, [house]));
    expect(ends.every(({ notes }) => notes.length > 0)).toBe(true);
  });
});
