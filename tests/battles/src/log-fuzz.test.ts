import { runInNewContext } from 'node:vm';
import { reportOf } from 'enfilade/combat';
import { createBattle, explain, exportLog, loadBattle, openReplay, verify } from 'enfilade/engine';
import { salvageLog } from 'enfilade/event-log';
import { impulse } from 'enfilade/rulesets/impulse';
import * as fc from 'fast-check';
import { chooser, mangleBytes, mangleRecords } from './log-mutations.fixture.ts';
import { spanBattles } from './span-random.fixture.ts';

/** Set FUZZ_RUNS for a longer search. */
const RUNS = Number(process.env.FUZZ_RUNS ?? 60);

/** A battle whose log has every kind of entry. */
function played({ start, orders }) {
  let battle = createBattle(start);
  for (const [at, { order, data }] of orders.entries()) {
    battle.sendRaw(order, data);
    if (at % 4 === 3 && battle.undo()) battle.redo();
    if (at === orders.length >> 1) battle = battle.fork({ seed: 'amended' });
  }
  return { log: battle.log, rules: start.rules };
}

const cruiser = {
  shields: [3, 3, 3, 3, 3, 3],
  systems: { bridge: 2, 'center-hull': 6, 'excess-damage': 20 },
  weapons: [{ id: 'fore', type: 'phaser-1' }],
};
const duel = played({
  start: {
    rules: [impulse],
    seed: 'duel',
    ships: [
      { ...cruiser, id: 'alder', side: 'blue', at: '0505' },
      { ...cruiser, id: 'elm', side: 'red', at: '0503' },
    ],
  },
  orders: [
    { order: 'move', data: { ship: 'elm', to: '0504' } },
    { order: 'fire', data: { ship: 'alder', target: 'elm', weapons: ['fore'] } },
    { order: 'fire', data: { ship: 'elm', target: 'alder', weapons: ['fore'] } },
    { order: 'advance' },
    { order: 'damage', data: { ship: 'elm', amount: 4 } },
  ],
});
const samples = [
  ...fc.sample(spanBattles({ rounds: 2 }), { seed: 1, numRuns: 3 }).map(played),
  duel,
  { ...duel, log: exportLog(duel.log, 'blue') },
];

/** All that a host does with a log that has come from elsewhere. */
const USES = {
  report: (log, rules) => JSON.stringify(reportOf(openReplay(log, { rules }).state)),
  tell(log, rules) {
    const replay = openReplay(log, { rules });
    for (const { entry, before } of replay.walk()) {
      reportOf(before);
      if (entry.kind !== 'command') continue;
      replay.tellOrder(entry);
      for (const event of entry.events) replay.tell(event);
    }
  },
  explain(log) {
    // With no module at hand, every event is told by its fields.
    const replay = openReplay(log, { rules: [] });
    for (let n = 1; n <= log.length; n++) {
      const last = replay.entry(n).events?.at(-1);
      if (last) explain(replay, last.n);
    }
  },
  verify: (log, rules) => verify(log, { rules }),
  load(log, rules) {
    const battle = loadBattle(log, { rules });
    for (const order of ['end-round', 'advance']) battle.sendRaw(order);
    battle.undo();
    battle.undo();
    return battle.side('red').state;
  },
  export: (log, rules) => openReplay(exportLog(log, 'red').text(), { rules }).state,
};

/** Puts each mutation to each use, and lists the crashes. A hang is cut off, and is one. */
function fuzz(mangle) {
  const [crashes, outcomes] = [new Map(), new Set()];
  for (let run = 0; run < RUNS; run++) {
    const choose = chooser(`run ${run}`);
    const { log: sound, rules } = choose.pick(samples);
    const attempt = (use, work) => {
      try {
        const result = runInNewContext('work()', { work }, { timeout: 20_000 });
        outcomes.add(`${use}: result`);
        return result;
      } catch (error) {
        if (['LogError', 'RuleError'].includes(error.name)) outcomes.add(`${use}: error`);
        else crashes.set(error.stack.split('\n', 3).join('\n'), `${use}, run ${run}`);
      }
    };
    const file = mangle(sound, choose);
    const salvage = attempt('salvage', () => salvageLog(file));
    for (const [use, work] of Object.entries(salvage ? USES : {})) {
      attempt(use, () => work(salvage.log, rules));
    }
  }
  return { crashes: [...crashes], outcomes: [...outcomes] };
}

const both = (...uses) =>
  expect.arrayContaining(uses.flatMap((use) => [`${use}: result`, `${use}: error`]));

test('the samples have every kind of entry, and sealed orders', () => {
  const entries = Array.from({ length: duel.log.length }, (_, at) => duel.log.entry(at + 1));
  expect(entries.map(({ kind, order, sealedTo }) => sealedTo ?? order ?? kind).join(' ')).toBe(
    'move blue red amendment advance undo redo damage',
  );
});

test('mangled bytes give a result or a clear error', () => {
  expect(fuzz((log, choose) => mangleBytes(Buffer.from(log.text()), choose))).toEqual({
    crashes: [],
    outcomes: both('salvage'),
  });
});

test('mangled records with a good chain give a result or a clear error', () => {
  expect(fuzz(mangleRecords)).toEqual({ crashes: [], outcomes: both(...Object.keys(USES)) });
});
