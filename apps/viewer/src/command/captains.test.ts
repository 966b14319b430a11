import { decideTask } from '#internal/captains';
import { tactician } from 'enfilade/captains';
import { isOver } from 'enfilade/combat';
import { loadBattle } from 'enfilade/engine';
import { Log, readLog } from 'enfilade/event-log';
import { createHost, memoryBattles } from 'enfilade/host';
import { enfilade, inScratchFolder, read, write } from '../../../cli/src/call.fixture.ts';
import { rules } from '../at-hand.ts';
import { memoryStorage, sessionOn } from '../battles.fixture.ts';

inScratchFolder();

const captains = { blue: 'tactician', red: 'tactician' };
const ask = async (task) => decideTask(task, rules, [tactician]);
const aMoment = () => new Promise((resume) => setTimeout(resume, 5));

/** Whoever fires first all but surely wins. */
async function quickDraw() {
  const gun = { id: 'gun', type: 'laser', mount: 'turret', damage: 10, range: [4, 8, 12] };
  const ship = { initiative: 5, gunnery: 22, hull: 20, weapons: [{ ...gun, maxDamage: 10 }] };
  write('battle.yaml', {
    rules: ['span', { victory: { turns: 2 } }],
    ships: [
      { ...ship, id: 'wren', side: 'blue', at: [0, 0] },
      { ...ship, id: 'skua', side: 'red', at: [0, 3], heading: 180 },
    ],
  });
  await enfilade('run battle.yaml --log start.jsonl');
  return read('start.jsonl');
}

async function served(start) {
  const store = memoryBattles();
  const host = createHost({ store, rules, url: 'http://127.0.0.1', askCaptain: ask });
  const { id } = await host.start(start, { captains });
  try {
    for (let tries = 0; tries < 2000; tries++, await aMoment()) {
      const battle = loadBattle(await store.log(id).read(), { rules });
      if (isOver(battle.state)) return battle.log;
    }
    throw new Error('The served battle did not end.');
  } finally {
    host.stop();
  }
}

async function onThePage(start) {
  const session = sessionOn(loadBattle(start, { rules }), memoryStorage(), ask);
  session.takeCommand((branch) => branch.reseat({ captains: Object.entries(captains) }));
  do await aMoment();
  while (session.view.captains.thinking);
  return session.view.branch.battle.log;
}

/** A host gives each request a key of its own. */
const entriesOf = (log) =>
  Array.from({ length: log.length }, (_, at) => ({ ...log.entry(at + 1), key: undefined }));

test('one battle and seed give one log on a host, at the command line and in the page', async () => {
  const start = await quickDraw();
  // The host picks the seed, so it is asked until each side has had the first move.
  const byFirstMover = new Map();
  for (let tries = 0; tries < 40 && byFirstMover.size < 2; tries++) {
    const log = await served(start);
    byFirstMover.set(log.entry(1).side, log);
  }
  expect([...byFirstMover.keys()].sort()).toEqual(['blue', 'red']);

  for (const log of byFirstMover.values()) {
    const seeded = Log.start(log.header).text();
    write('battle.jsonl', seeded);
    await enfilade('continue battle.jsonl --auto red --auto blue');
    expect(entriesOf(readLog(read('battle.jsonl')))).toEqual(entriesOf(log));
    expect(entriesOf(await onThePage(seeded))).toEqual(entriesOf(log));
  }
});
