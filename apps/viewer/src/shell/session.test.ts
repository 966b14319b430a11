import { verify } from 'enfilade/engine';
import { builtInRules as rules } from 'enfilade/scenario';
import { give, memoryStorage, sessionOn, shot, spanBattle, spanSetup } from '../battles.fixture.ts';
import { answerTheRest } from '../command/seat.ts';
import { placeIn, showAddress } from './address.ts';

const fire = (ship) => ({ order: 'fire', data: shot(ship) });
const hullIn = ({ view }) => view.story.replay.at(view.position).slices.vessels[2].hull;
const verdictOn = ({ view }) => verify(view.branch.battle.save(), { rules }).status;

function commanding(battle, at, storage = undefined) {
  const session = sessionOn(battle, storage);
  session.seek(at);
  session.takeCommand();
  return session;
}

const ownDice = (session, on = true) =>
  session.change((branch) => branch.amend({ table: on ? 'all' : [] }));
const burst = { order: 'fire', data: { ...shot('wren'), burst: true } };

async function fireWith(session, ship, total) {
  ownDice(session);
  await session.view.seat.send(fire(ship));
  return session.view.seat.answer(total);
}

test('an address gives back its place, and nonsense in one gives the nearest place there is', () => {
  const place = { branch: 2, at: 0, event: 7, ship: 'a&b=#c' };
  expect(placeIn(showAddress(place))).toEqual(place);
  const session = sessionOn(spanBattle());
  session.go(placeIn('#at=999&event=999&ship=nobody&branch=4'));
  expect(session.place).toEqual({ at: 3, ship: 'wren' });
  expect(session.view.remark).toMatch(/no branch 4/);
});

test('an address may name a ship that entered after the setup', () => {
  const battle = spanBattle();
  give(battle, 'add', { ...spanSetup.ships[2], id: 'latecomer', at: [9, 3] });
  const session = sessionOn(battle);
  session.go({ at: 4, ship: 'latecomer' });
  expect(session.view.ship).toBe('latecomer');
});

test('play stops at the end, and starts again from the setup', () => {
  const session = sessionOn(spanBattle());
  session.togglePlay();
  session.playOn();
  session.playOn();
  expect(session.view).toMatchObject({ position: 3, playing: false });
  session.togglePlay();
  expect(session.view).toMatchObject({ position: 1, playing: true });
});

test('a branch takes typed dice, asks again for a total that cannot be, and leaves the original', async () => {
  const battle = spanBattle();
  const session = commanding(battle, 1);
  expect((await fireWith(session, 'tern', 25)).message).toMatch(/25/);
  await session.view.seat.answer(15);
  expect([hullIn(session), verdictOn(session)]).toEqual([25, 'verified']);
  expect(session.opened.story.replay.save()).toBe(battle.save());
});

test('a mistyped roll is taken back by itself, and the page can roll what is left', async () => {
  const session = commanding(spanBattle({ table: 'all' }), 0);
  await session.view.seat.send(burst);
  expect(Object.keys(session.view.seat.powers)).toEqual(['cancel']);
  await session.view.seat.answer(19);
  await session.view.seat.powers.takeBack();
  expect(Object.keys(session.view.seat.powers)).toEqual(['cancel']);
  await session.view.seat.answer(20);
  await answerTheRest(session.view.seat);
  const { rolls } = session.view.branch.battle.entry(session.view.position);
  expect([rolls.length, rolls[0].total, verdictOn(session)]).toEqual([2, 20, 'verified']);
});

test("the page's dice work in a battle that was thrown at the table, and the log verifies", async () => {
  const session = commanding(spanBattle({ table: 'all' }), 1);
  ownDice(session, false);
  await session.view.seat.send(fire('tern'));
  expect(session.view.branch.battle.entry(3).order).toBe('fire');
  expect(verdictOn(session)).toBe('verified');
});

test('branches, a branch of a branch and what can be redone all survive a reload', async () => {
  const storage = memoryStorage();
  const before = commanding(spanBattle(), 0, storage);
  await fireWith(before, 'wren', 15);
  await fireWith(before, 'tern', 15);
  // The change of dice, and then the first shot's question, its answer and its command.
  before.seek(4);
  before.takeCommand();
  await before.view.seat.powers.undo();

  const after = sessionOn(spanBattle(), storage);
  expect(after.view.branches).toEqual([
    { id: 1, from: 0 },
    { id: 2, from: 4 },
  ]);
  after.go({ branch: 2 });
  expect(hullIn(after)).toBe(40);
  await after.view.seat.powers.redo();
  expect(hullIn(after)).toBe(35);
  after.discard();
  after.show(1);
  expect([hullIn(after), after.view.branches.length, storage.length]).toEqual([30, 1, 1]);
});

test('dice typed for an unfinished order survive a reload', async () => {
  const storage = memoryStorage();
  const before = commanding(spanBattle(), 0, storage);
  ownDice(before);
  await before.view.seat.send(burst);
  await before.view.seat.answer(12);
  const after = sessionOn(spanBattle(), storage);
  after.go(before.place);
  await after.view.seat.answer(13);
  expect(hullIn(after)).toBe(40 - 10 - 5);
});

test("a second tab on a branch takes up the first tab's orders", async () => {
  const storage = memoryStorage();
  const first = commanding(spanBattle(), 0, storage);
  const second = sessionOn(spanBattle(), storage);
  second.show(1);
  await fireWith(first, 'wren', 15);
  second.reread(storage.key(0));
  expect(hullIn(second)).toBe(35);
});

test('where storage is full, the user is told and the branch lasts as long as the page', async () => {
  const storage = memoryStorage();
  storage.setItem = () => {
    throw new Error('quota');
  };
  const session = commanding(spanBattle(), 0, storage);
  await fireWith(session, 'wren', 15);
  expect(session.view.remark).toMatch(/Download it/);
  session.show(undefined);
  session.show(1);
  expect([hullIn(session), session.hasUnsavedWork]).toEqual([35, true]);
});
