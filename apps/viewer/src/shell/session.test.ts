import { verify } from 'enfilade/engine';
import { builtInRules as rules } from 'enfilade/scenario';
import { memoryStorage, sessionOn, shot, spanBattle } from '../battles.fixture.ts';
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

function fireWith(session, ship, total) {
  session.play((branch) => branch.send(fire(ship), true));
  session.play((branch) => branch.answer(total));
}

test('an address gives back its place, and nonsense in one gives the nearest place there is', () => {
  const place = { branch: 2, at: 0, event: 7, ship: 'a&b=#c' };
  expect(placeIn(showAddress(place))).toEqual(place);
  const session = sessionOn(spanBattle());
  session.go(placeIn('#at=999&event=999&ship=nobody&branch=4'));
  expect(session.place).toEqual({ at: 3, ship: 'wren' });
  expect(session.view.remark).toMatch(/no branch 4/);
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

test('a branch takes typed dice, asks again for a total that cannot be, and leaves the original', () => {
  const battle = spanBattle();
  const session = commanding(battle, 1);
  fireWith(session, 'tern', 25);
  expect(session.view.branch.trouble).toMatch(/25/);
  expect(session.view.branch.waiting).toMatchObject({ order: 'fire', answers: [] });
  session.play((branch) => branch.answer(15));
  expect([hullIn(session), verdictOn(session)]).toEqual([25, 'verified']);
  expect(session.opened.story.replay.save()).toBe(battle.save());
});

test('the page can roll what is left of an order', () => {
  const session = commanding(spanBattle(), 0);
  session.play((branch) =>
    branch.send({ order: 'fire', data: { ...shot('wren'), burst: true } }, true),
  );
  session.play((branch) => branch.answer(20));
  session.play((branch) => branch.rollTheRest());
  expect(
    session.view.branch.battle.entry(session.view.position).rolls.map(({ from }) => from),
  ).toEqual(['table', undefined]);
  expect(verdictOn(session)).toBe('verified');
});

test("the page's dice work in a battle that was thrown at the table, and the log verifies", () => {
  const session = commanding(spanBattle({ table: 'all' }), 1);
  expect(session.view.ownDice).toBe(true);
  session.play((branch) => branch.send(fire('tern'), false));
  expect(session.view.branch.battle.entry(3).order).toBe('fire');
  expect(verdictOn(session)).toBe('verified');
});

test('branches, a branch of a branch and what can be redone all survive a reload', () => {
  const storage = memoryStorage();
  const before = commanding(spanBattle(), 0, storage);
  fireWith(before, 'wren', 15);
  fireWith(before, 'tern', 15);
  // The first shot is a question, its answer and the command.
  before.seek(3);
  before.takeCommand();
  before.play((branch) => branch.reverse('undo'));

  const after = sessionOn(spanBattle(), storage);
  expect(after.view.branches).toEqual([
    { id: 1, from: 0 },
    { id: 2, from: 3 },
  ]);
  after.go({ branch: 2 });
  expect(hullIn(after)).toBe(40);
  after.play((branch) => branch.reverse('redo'));
  expect(hullIn(after)).toBe(35);
  after.discard();
  after.show(1);
  expect([hullIn(after), after.view.branches.length, storage.length]).toEqual([30, 1, 1]);
});

test('dice typed for an unfinished order survive a reload', () => {
  const storage = memoryStorage();
  const before = commanding(spanBattle(), 0, storage);
  before.play((branch) =>
    branch.send({ order: 'fire', data: { ...shot('wren'), burst: true } }, true),
  );
  before.play((branch) => branch.answer(12));
  const after = sessionOn(spanBattle(), storage);
  after.go(before.place);
  after.play((branch) => branch.answer(13));
  expect(hullIn(after)).toBe(40 - 10 - 5);
});

test("a second tab on a branch takes up the first tab's orders", () => {
  const storage = memoryStorage();
  const first = commanding(spanBattle(), 0, storage);
  const second = sessionOn(spanBattle(), storage);
  second.show(1);
  fireWith(first, 'wren', 15);
  second.heed(storage.key(0));
  expect(hullIn(second)).toBe(35);
});

test('where storage is full, the user is told and the branch lasts as long as the page', () => {
  const storage = memoryStorage();
  storage.setItem = () => {
    throw new Error('quota');
  };
  const session = commanding(spanBattle(), 0, storage);
  fireWith(session, 'wren', 15);
  expect(session.view.remark).toMatch(/Download it/);
  session.show(undefined);
  session.show(1);
  expect([hullIn(session), session.hasUnkeptWork]).toEqual([35, true]);
});
