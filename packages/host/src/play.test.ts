import { exportLog, verify } from 'enfilade/engine';
import { readLog } from 'enfilade/event-log';
import { victory } from 'enfilade/rules/victory';
import { duel, fire, hit, hosted, meddled, rules, ships } from './host.fixture.ts';
import { memoryBattles } from './index.ts';

const surrender = { order: 'surrender', data: { ship: 'raider' } };

test('a seat learns of a goal with the ship that it names, and is told of that command', async () => {
  const battle = duel({
    rules: [
      rules.find(({ id }) => id === 'impulse'),
      victory.with({ goals: { red: [{ escape: 'ghost' }] } }),
    ],
    ships: [...ships, { ...ships[0], id: 'ghost', arrives: 2 }],
  });
  const { red, blue } = await hosted({ battle });
  const ready = { order: 'ready', data: { impulses: 32 } };
  await red.order(ready);
  expect(await blue.text()).not.toContain('ghost');
  const { command, events } = await blue.order(ready);
  expect([command.order, events.at(-1).type]).toEqual(['ready', 'vessel-arrived']);
  expect(await blue.text()).toContain('"goals":{"red":[{"escape":"ghost"}]}');
});

describe('dice', () => {
  test('a battle gets a fresh secret seed, whatever seed it had', async () => {
    const logs = [await (await hosted()).referee.log(), await (await hosted()).referee.log()];
    for (const log of logs) {
      expect(log.header.dice.seed).toMatch(/^hmac-sha256:[0-9a-f]{32}$/);
      expect(log.text()).not.toContain('known-to-all');
    }
    expect(logs[0].header.dice.seed).not.toBe(logs[1].header.dice.seed);
  });

  test('so does one that goes on from a log, whose lines stay and whose keys are forgotten', async () => {
    const battle = duel();
    battle.sendRaw('advance', {}, { key: 'one' });
    const { referee, blue } = await hosted({ battle });
    expect((await referee.order({ order: 'advance', key: 'one' })).command.n).toBe(3);
    const log = await referee.log();
    expect(log.upTo(1).text()).toBe(battle.save());
    expect(log.entry(2).dice.seed).toMatch(/^hmac-sha256:/);
    expect(await blue.text()).not.toMatch(/"seed"/);
    expect(verify(log, { rules }).status).toBe('verified');
  });

  test('a side throws no dice, even if the battle left them to the table', async () => {
    const { blue, referee } = await hosted({ battle: duel({ table: 'all' }) });
    for (const own of [{ rolls: { hit: [1] } }, { table: 'all' }]) {
      expect((await blue.order({ ...fire('raider', 'nose'), ...own })).status).toBe('refused');
    }
    await blue.order(fire('raider', 'nose'));
    const { status, command } = await referee.order({ order: 'advance' });
    expect([status, command.n, command.rolls[0].from]).toEqual(['done', 2, undefined]);
  });
});

describe('keys', () => {
  test('a repeat gets the same reply and does nothing, after later play and a restart too', async () => {
    const { blue, referee, restarted } = await hosted();
    const order = fire('raider', 'nose', 'one');
    const [first, racing] = await Promise.all([blue.order(order), blue.order(order)]);
    expect(first).toMatchObject({ code: 200, status: 'done', command: { n: 1, side: 'blue' } });
    expect(racing).toEqual(first);
    await referee.order({ order: 'advance' });
    await referee.post('undo');
    const before = await referee.text();
    expect(await restarted().blue.order(order)).toEqual(first);
    expect(await referee.text()).toBe(before);
  });

  test("each seat's keys are its own", async () => {
    const { blue, red, referee } = await hosted();
    await blue.order(fire('raider', 'nose', 'same'));
    expect((await red.order(fire('cruiser', 'nose', 'same'))).command.side).toBe('red');
    expect((await referee.order({ order: 'advance', key: 'same' })).command.n).toBe(3);
  });

  test('a refusal stores nothing, and leaves its key free', async () => {
    const { blue } = await hosted();
    expect(await blue.order(fire('cruiser', 'nose', 'one'))).toMatchObject({
      code: 200,
      status: 'refused',
    });
    expect((await blue.order(fire('raider', 'nose', 'one'))).command.n).toBe(1);
  });

  test('an order that waited and each of its answers get their own replies again', async () => {
    const { referee, red, blue, restarted } = await hosted();
    const asked = await referee.order(hit(2, 'order'));
    expect((await blue.answer('nose')).status).toBe('refused');
    const replies = [asked, await red.answer('nose', 'first'), await red.answer('tail', 'second')];
    expect(replies.map(({ status }) => status)).toEqual(['needs-choice', 'needs-choice', 'done']);
    const again = restarted();
    expect([
      await again.referee.order(hit(2, 'order')),
      await again.red.answer('nose', 'first'),
      await again.red.answer('tail', 'second'),
    ]).toEqual(replies);
    expect((await referee.log()).length).toBe(5);
  });

  test('so does a cancelled order that resumed with its old answers', async () => {
    const { referee, red, restarted } = await hosted();
    await referee.order(hit(2));
    await red.answer('nose');
    await referee.post('cancel');
    const resumed = await referee.order(hit(2, 'again'));
    expect(resumed.choice.options).toEqual(['waist', 'tail']);
    await red.answer('tail');
    expect(await restarted().referee.order(hit(2, 'again'))).toEqual(resumed);
  });

  test('an answer that a crash cut off from its command is carried out by its repeat', async () => {
    let crash = false;
    const store = meddled(memoryBattles(), async (real, text, head) => {
      if (!crash) return real.append(text, head);
      await real.append(text.slice(0, text.indexOf('\n') + 1), head);
      throw new Error('killed');
    });
    const { referee, red } = await hosted({ store });
    await referee.order(hit(1));
    crash = true;
    expect((await red.answer('nose', 'one')).code).toBe(503);
    crash = false;
    const done = await red.answer('nose', 'one');
    expect(done).toMatchObject({ status: 'done', command: { order: 'damage' } });
    expect(await red.answer('nose', 'one')).toEqual(done);
  });

  test('an undo that says what it has seen is done once, and never to a later order', async () => {
    const { referee } = await hosted();
    for (const key of ['one', 'two']) await referee.order({ order: 'advance', key });
    expect((await referee.post('undo', { after: 2 })).code).toBe(409);
    for (const after of [3, 3]) expect((await referee.post('undo', { after })).code).toBe(200);
    expect((await referee.log()).length).toBe(4);
  });
});

describe('storing', () => {
  test('an order that could not be stored is told to nobody, and leaves no trace', async () => {
    let full = false;
    const store = meddled(memoryBattles(), (real, text, head) =>
      full ? Promise.reject(new Error('/srv/battles is full')) : real.append(text, head),
    );
    const { host, blue } = await hosted({ store });
    const stream = await blue.listen();
    full = true;
    const failed = await blue.order(fire('raider', 'nose'));
    expect([failed.code, failed.message.includes('/srv')]).toEqual([503, false]);
    expect(host.errors).toEqual(['/srv/battles is full']);
    full = false;
    await blue.order(fire('raider', 'tail'));
    expect(await stream.until('id: 2')).toBe(`:\n\nid: 2\ndata: ${(await blue.log()).line(1)}\n\n`);
  });

  test('two hosts on one store keep one valid log', async () => {
    const { referee, restarted } = await hosted();
    const seats = [referee, restarted().referee];
    const replies = await Promise.all(
      Array.from({ length: 12 }, (_, n) =>
        seats[n % 2].order({ order: 'advance', key: `${n >> 1}` }),
      ),
    );
    expect(replies.map(({ command }) => command.key)).toEqual([...'001122334455']);
    const log = await referee.log();
    expect([log.length, verify(log, { rules }).status]).toEqual([6, 'verified']);
  });
});

describe('events', () => {
  test("each is a line of the seat's log, under its line number, and Last-Event-ID resumes", async () => {
    const { blue, red, referee } = await hosted();
    await red.order(fire('cruiser', 'nose'));
    const fresh = await blue.listen();
    await blue.order(fire('raider', 'nose'));
    await referee.order({ order: 'advance' });
    const text = await blue.text();
    expect(text).toBe(exportLog(await referee.text(), 'blue').text());
    const events = text.split('\n', 4).map((line, at) => `id: ${at + 1}\ndata: ${line}\n\n`);
    const heard = async (stream) => (await stream.until('id: 4')).replace(/^:\n\n/m, '');
    expect(await heard(fresh)).toBe(events.slice(1).join(''));
    expect(await heard(await blue.listen(0))).toBe(events.join(''));
    expect(await heard(await blue.listen(3))).toBe(events[3]);
  });

  test.each([
    ['2', 409],
    ['-1', 400],
    ['one', 400],
  ])('Last-Event-ID %s gets %i', async (id, code) => {
    const { blue } = await hosted();
    expect((await blue.call('events', { headers: { 'Last-Event-ID': id } })).status).toBe(code);
  });
});

describe('the referee', () => {
  test.each([
    ['undo', 409],
    ['cancel', 409],
    ['close', 200],
  ])('alone may %s', async (path, code) => {
    const { blue, referee } = await hosted();
    expect([(await blue.post(path)).code, (await referee.post(path)).code]).toEqual([403, code]);
  });

  test('closes a finished battle, which then shows all and takes nothing', async () => {
    const { blue, red, referee, restarted } = await hosted();
    const last = await blue.order({ ...surrender, key: 'last' });
    await referee.order({ order: 'advance' });
    expect((await red.call('log?whole')).status).toBe(403);
    const stream = await red.listen();
    expect(await referee.post('close')).toEqual({ code: 200, status: 'done' });
    expect(await stream.until('the end')).toContain(': closed\n');

    const later = restarted();
    const whole = await later.red.text('log?whole');
    expect(verify(readLog(whole), { rules }).status).toBe('verified');
    expect((await later.referee.post('undo')).code).toBe(409);
    const set = { order: 'set', data: { ship: 'raider', at: '0101' } };
    expect((await later.referee.order(set)).message).toMatch(/^This battle is closed/);
    expect(await later.blue.order({ ...surrender, key: 'last' })).toEqual(last);
    expect(await later.referee.text()).toBe(whole);
  });
});
