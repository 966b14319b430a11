import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { LOG_LIMITS, readLog } from '../index.ts';
import { logError, logOf, scratch } from '../logs.fixture.ts';
import { fileStore, writeWhole } from '../node.ts';
import { failNextSync, fileMethods, systemError, watchSyncs } from './disk.fixture.ts';

const at = scratch();
const read = (name = 'log') => fs.readFileSync(at(name), 'utf8');
const write = (content, name = 'log') => fs.writeFileSync(at(name), content);

const two = logOf(2).text();
const three = logOf(3).text();
const torn = '{"kind":"command","n":3,"or';
const addThird = (name = 'log', options = {}) =>
  fileStore(at(name), options).append(logOf(3).text(3), logOf(2).head);

describe('reading', () => {
  test('a pipe is read to its end, but not written to', async () => {
    execFileSync('mkfifo', [at('log')]);
    const [bytes] = await Promise.all([
      fileStore(at('log')).read(),
      fs.promises.writeFile(at('log'), two),
    ]);
    expect(readLog(bytes).text()).toBe(two);
    await expect(addThird()).rejects.toEqual(logError(/a pipe/));
    await expect(writeWhole(at('log'), two, { force: true })).rejects.toEqual(logError(/a pipe/));
  });

  test('a folder, an endless device and a file past the limit are refused unread', async () => {
    write('');
    fs.truncateSync(at('log'), LOG_LIMITS.fileBytes + 1);
    await expect(fileStore(at()).read()).rejects.toEqual(logError(/it is a folder/));
    await expect(fileStore('/dev/zero').read()).rejects.toEqual(logError(/it is a device/));
    await expect(fileStore(at('log')).read()).rejects.toEqual(logError(/larger than 1 GiB/));
  });
});

describe('appending', () => {
  test.each([
    ['a byte-order mark', (text) => `\ufeff${text}`],
    ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['many blank lines', (text) => text.replaceAll('\n', '\n \r\n'.repeat(20_000))],
    ['no final newline', (text) => text.trimEnd()],
    ['half a CRLF', (text) => `${text.trimEnd()}\r`],
  ])('goes on from a file with %s, and changes none of it', async (_, mangle) => {
    for (const n of [0, 1, 2]) {
      const before = mangle(logOf(n).text());
      write(before);
      const appended = await fileStore(at('log')).append(logOf(3).text(n + 1), logOf(n).head);
      expect(appended).toEqual({ status: 'appended' });
      expect(read().startsWith(before)).toBe(true);
      expect(readLog(read()).text()).toBe(three);
    }
  });

  test('reads only the end of a long file', async () => {
    const log = logOf(5000);
    write(log.upTo(4999).text());
    const reads = jest.spyOn(await fileMethods(), 'read');
    await fileStore(at('log')).append(log.text(5000), log.upTo(4999).head);
    expect(reads.mock.calls.map(([buffer]) => buffer.length)).toEqual([16 * 1024]);
    expect(read()).toBe(log.text());
  });

  test('never takes a file past the size that can be read', async () => {
    write('');
    fs.truncateSync(at('log'), LOG_LIMITS.fileBytes - Buffer.byteLength(two) - 10);
    fs.appendFileSync(at('log'), two);
    await expect(addThird()).rejects.toEqual(logError(/would be larger than 1 GiB/));
  });

  test.each([
    ['nothing', ''],
    ['a line of prose', 'Shopping list'],
    ['a scenario', 'rules: [span]\nships: []\n'],
    ['an edited last line', two.replace('note 2', 'note two')],
    ['a repeated last line', two + logOf(2).text(2)],
    ['a wrapped last line', `${two}${torn}\nder":"note"`],
  ])('leaves a file alone that has %s', async (_, content) => {
    write(content);
    const refusal = logError(/not a log, or its last lines are damaged/);
    await expect(addThird()).rejects.toEqual(refusal);
    await expect(fileStore(at('log')).append(two, undefined)).rejects.toEqual(refusal);
    expect([read(), fs.readdirSync(at())]).toEqual([content, ['log']]);
  });
});

describe('a torn tail', () => {
  test('is kept aside byte for byte, wherever the cut fell', async () => {
    const log = logOf([{ text: '船🚀', hash: '0123456789abcdef' }]);
    const line = Buffer.from(log.line(1));
    for (let size = 1; size < line.length; size++) {
      write(Buffer.concat([Buffer.from(logOf(0).text()), line.subarray(0, size)]));
      const { setAside } = await fileStore(at('log')).append(
        two.slice(two.indexOf('\n') + 1),
        logOf(0).head,
      );
      expect(fs.readFileSync(setAside)).toEqual(line.subarray(0, size));
      expect(read()).toBe(two);
      fs.rmSync(setAside);
    }
  });

  test('never takes the place of an earlier one, and is as private as its log', async () => {
    write('earlier', 'log.torn-1');
    write(two + '\0'.repeat(100_000));
    fs.chmodSync(at('log'), 0o600);
    expect(await addThird()).toEqual({ status: 'appended', setAside: at('log.torn-2') });
    expect([read(), read('log.torn-1')]).toEqual([three, 'earlier']);
    expect(fs.statSync(at('log.torn-2'))).toMatchObject({ size: 100_000, mode: 0o100600 });
  });

  test('is on disk before it is cut, and the new line before it is acknowledged', async () => {
    write(two + torn);
    const synced = watchSyncs();
    const methods = await fileMethods();
    const { truncate } = methods;
    jest.spyOn(methods, 'truncate').mockImplementation(function (size) {
      synced.push('cut');
      return truncate.call(this, size);
    });
    await addThird();
    const now = (name) => ({ ino: fs.statSync(at(name)).ino, size: fs.statSync(at(name)).size });
    expect(synced).toEqual([now('log.torn-1'), now(''), 'cut', now('log')]);
  });

  test('stays where it is after a stale append', async () => {
    write(three + torn);
    expect(await addThird()).toEqual({ status: 'stale', head: logOf(3).head });
    expect([read(), fs.readdirSync(at())]).toEqual([three + torn, ['log']]);
  });
});

describe.each([
  ['whole', two],
  ['unterminated', two.trimEnd()],
  ['torn', two + torn],
])('a %s log is as it was after the disk fills', (_, before) => {
  const expectNoHarm = async () => {
    write(before);
    await expect(addThird()).rejects.toEqual(logError(/^Cannot write .*log.*: the disk is full/));
    expect(read()).toBe(before);
    await addThird();
    expect(read()).toBe(three);
  };

  test('in the middle of a write', async () => {
    const methods = await fileMethods();
    const { write: real } = methods;
    jest
      .spyOn(methods, 'write')
      .mockImplementationOnce(function (bytes, from, _length, position) {
        return real.call(this, bytes, from, 50, position);
      })
      .mockRejectedValueOnce(systemError('ENOSPC'));
    await expectNoHarm();
  });

  test('at the first sync', async () => {
    failNextSync('ENOSPC');
    await expectNoHarm();
  });
});

describe('while a slow writer holds the lock', () => {
  /** Starts an append that stops before its write, and gives the function that lets it finish. */
  async function stall() {
    write(two);
    const methods = await fileMethods();
    const { write: real } = methods;
    return new Promise((stalled) => {
      jest.spyOn(methods, 'write').mockImplementationOnce(async function (...args) {
        await new Promise((release) => stalled(() => (release(), appending)));
        return real.apply(this, args);
      });
      const appending = addThird();
    });
  }

  test('writers by any path wait their turn, and a reader need not', async () => {
    const finish = await stall();
    fs.symlinkSync('log', at('soft'));
    fs.linkSync(at('log'), at('hard'));
    const others = Promise.all(['log', 'soft', 'hard'].map((name) => addThird(name)));
    await pause(50);
    expect(readLog(await fileStore(at('log')).read()).text()).toBe(two);
    expect(await finish()).toEqual({ status: 'appended' });
    expect(await others).toEqual(Array(3).fill({ status: 'stale', head: logOf(3).head }));
  });

  test('another gives up in the end, and does not take it', async () => {
    const finish = await stall();
    await expect(addThird('log', { lockTimeout: 50 })).rejects.toEqual(
      logError(/another writer has held it for 0.05 s/),
    );
    await finish();
    expect(read()).toBe(three);
  });

  test('a file put in its place gets the append, if it has the same head', async () => {
    const finish = await stall();
    await writeWhole(at('log'), two, { force: true });
    expect([await finish(), read()]).toEqual([{ status: 'appended' }, three]);
  });

  test('a file that is removed is not said to have it', async () => {
    const finish = await stall();
    fs.rmSync(at('log'));
    expect(await finish()).toEqual({ status: 'stale', head: undefined });
  });
});
