import { connect } from 'enfilade/client';
import { createHost, memoryBattles } from 'enfilade/host';
import { builtInRules as rules } from 'enfilade/scenario';
import { filter, firstValueFrom, fromEventPattern } from 'rxjs';
import { memoryStorage, shot, spanBattle, spanSetup, start } from '../battles.fixture.ts';
import { ServedBattle } from './served-battle.ts';
import { wholeBattle } from './whole-log.ts';

const taken = [];
afterEach(() => taken.splice(0).forEach((remote) => remote.disconnect()));

async function served() {
  const host = createHost({ store: memoryBattles(), rules, url: 'http://127.0.0.1' });
  const { id, sides, referee } = await host.start(start(spanSetup).log);
  return async (side = undefined) => {
    const remote = await connect((sides[side] ?? referee).link, { rules, fetch: host.fetch });
    taken.push(remote);
    const battle = new ServedBattle(remote, id);
    const changes = fromEventPattern(battle.subscribe);
    await firstValueFrom(changes.pipe(filter(() => battle.view.connection.status === 'live')));
    return battle.view.session;
  };
}

const END = { order: 'end-round', data: {} };

test('an order given again before its reply is not sent', async () => {
  const { seat } = (await (await served())()).view;
  const failures = await Promise.all([seat.send(END), seat.send(END)]);
  expect(failures.map((each) => each?.message)).toEqual([
    undefined,
    'What you last sent is still on its way.',
  ]);
  expect(seat.view.log.length).toBe(1);
});

test('the page follows the end of the battle, and leaves somebody who is looking back', async () => {
  const session = await (await served())();
  await session.view.seat.send(END);
  expect(session.view.position).toBe(1);
  session.seek(0);
  await session.view.seat.send(END);
  expect([session.view.position, session.view.story.index.length]).toEqual([0, 2]);
});

test("a salvo in the making outlasts a reload, and is only its side's", async () => {
  Object.defineProperty(globalThis, 'sessionStorage', { value: memoryStorage() });
  const sit = await served();
  const salvo = { order: 'salvo', target: 'skua', attacks: [shot('wren')] };
  (await sit('blue')).view.seat.drafts.gather(salvo);
  expect((await sit('blue')).view.seat.drafts.view.salvo).toEqual(salvo);
  expect((await sit('red')).view.seat.drafts.view.salvo).toBeUndefined();
});

test('a whole log is questioned unless it gives the view that the side was shown', () => {
  const battle = spanBattle();
  expect(wholeBattle(battle.save(), battle.side('red')).warnings).toEqual([]);
  expect(wholeBattle(battle.fork({ at: 2 }).save(), battle.side('red')).warnings).toEqual([
    expect.stringContaining('not the battle that you were shown'),
  ]);
});
