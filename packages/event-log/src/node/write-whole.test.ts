import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import promises from 'node:fs/promises';
import { logError, scratch } from '../logs.fixture.ts';
import { writeWhole } from '../node.ts';
import { failNextSync, systemError, watchSyncs } from './disk.fixture.ts';
import { draftIn } from './drafts.ts';

const at = scratch();
const read = (name) => fs.readFileSync(at(name), 'utf8');

test('it makes the folders, and syncs the file and each new name', async () => {
  const synced = watchSyncs();
  await writeWhole(at('a/b/page'), 'text');
  expect(read('a/b/page')).toBe('text');
  expect(fs.readdirSync(at('a/b'))).toEqual(['page']);
  expect(synced.map(({ ino }) => ino)).toEqual(
    ['', 'a', 'a/b/page', 'a/b'].map((name) => fs.statSync(at(name)).ino),
  );
});

test('it replaces a file only by force, and keeps its mode', async () => {
  fs.writeFileSync(at('page'), 'old');
  fs.chmodSync(at('page'), 0o660);
  await expect(writeWhole(at('page'), 'new')).rejects.toEqual(logError(/page already .* --force/));
  expect(read('page')).toBe('old');
  await writeWhole(at('page'), 'new', { force: true });
  expect([read('page'), fs.statSync(at('page')).mode & 0o777]).toEqual(['new', 0o660]);
});

test.each([
  ['with', () => {}],
  ['without', () => jest.spyOn(promises, 'link').mockRejectedValue(systemError('EPERM'))],
])('of many writers at once exactly one wins, on a disk %s hard links', async (_, stage) => {
  stage();
  const texts = [...'abcdefgh'];
  const results = await Promise.allSettled(texts.map((text) => writeWhole(at('new/page'), text)));
  expect(texts.filter((_, n) => results[n].status === 'fulfilled')).toEqual([read('new/page')]);
  expect(results.flatMap(({ reason }) => reason ?? [])).toEqual(Array(7).fill(logError(/--force/)));
  expect(fs.readdirSync(at('new'))).toEqual(['page']);
});

test('it writes through a link, even one that leads to nothing yet', async () => {
  fs.mkdirSync(at('real/deep'), { recursive: true });
  fs.symlinkSync('real/deep', at('short'));
  fs.symlinkSync('../page', at('real/deep/link'));
  await writeWhole(at('short/link'), 'one');
  await expect(writeWhole(at('short/link'), 'two')).rejects.toEqual(logError(/--force/));
  await writeWhole(at('short/link'), 'three', { force: true });
  expect([read('real/page'), fs.readlinkSync(at('short/link'))]).toEqual(['three', '../page']);
});

test('a name may be as long as the system allows', async () => {
  await writeWhole(at('n'.repeat(255)), 'text');
  expect(read('n'.repeat(255))).toBe('text');
});

test.each([
  ['folder', /it is a folder/],
  ['new/', /names no file/],
  ['file/page', /a part of its path is a file/],
  ['loop', /links go round in a circle/],
  ['new/../loop', /links go round in a circle/],
  ['new/../folder', /it is a folder/],
  ['n'.repeat(256), /name is too long/],
])('a path that cannot be a file is explained: %#', async (name, cause) => {
  fs.mkdirSync(at('folder'));
  fs.writeFileSync(at('file'), '');
  fs.symlinkSync('loop', at('loop'));
  await expect(writeWhole(`${at()}/${name}`, 'text', { force: true })).rejects.toEqual(
    logError(cause),
  );
  expect(fs.readdirSync(at())).toEqual(['file', 'folder', 'loop']);
});

test.each([
  ['ENOSPC', /the disk is full/],
  ['EDQUOT', /quota/],
  ['EROFS', /file system is read-only/],
  ['EIO', /EIO: staged/],
])('after %s the old file is whole, and no other is left', async (code, cause) => {
  fs.writeFileSync(at('page'), 'old');
  failNextSync(code);
  await expect(writeWhole(at('page'), 'new', { force: true })).rejects.toEqual(logError(cause));
  expect([read('page'), fs.readdirSync(at())]).toEqual(['old', ['page']]);
});

test('a text may come in pieces', async () => {
  await writeWhole(at('page'), ['one ', 'twö ', 'three'].values());
  expect(read('page')).toBe('one twö three');
});

test("the next write clears away a killed writer's draft, and spares a live one's", async () => {
  const { pid: ended } = spawnSync(process.execPath, ['--version']);
  const [live, old] = [draftIn(at()), draftIn(at())];
  const dead = live.replace(`-${process.pid}-`, `-${ended}-`);
  const elsewhere = dead.replace(/\.enfilade-\w{8}/, '.enfilade-00000000');
  const stranger = at('.enfilade-notes.tmp');
  for (const path of [live, old, dead, elsewhere, stranger]) fs.writeFileSync(path, 'half');
  for (const path of [old, stranger]) fs.utimesSync(path, 0, 0);
  await writeWhole(at('page'), 'text');
  const left = fs.readdirSync(at()).map((name) => at(name));
  expect(left.sort()).toEqual([live, elsewhere, stranger, at('page')].sort());
});

test.each([
  ['win32', 'new'],
  ['linux', 'old'],
])('on %s, a file that is held for a moment ends up %s', async (platform, text) => {
  fs.writeFileSync(at('page'), 'old');
  const real = Object.getOwnPropertyDescriptor(process, 'platform');
  Object.defineProperty(process, 'platform', { value: platform });
  jest
    .spyOn(promises, 'rename')
    .mockRejectedValueOnce(systemError('EPERM'))
    .mockRejectedValueOnce(systemError('EBUSY'));
  await writeWhole(at('page'), 'new', { force: true }).catch(() => {});
  Object.defineProperty(process, 'platform', real);
  expect([read('page'), fs.readdirSync(at())]).toEqual([text, ['page']]);
});
