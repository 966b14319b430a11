import fs from 'node:fs';
import promises from 'node:fs/promises';

export const systemError = (code) => Object.assign(new Error(`${code}: staged`), { code });

afterEach(() => jest.restoreAllMocks());

/** What all open files inherit, for a test to watch or break. */
export async function fileMethods() {
  const file = await promises.open(process.execPath);
  await file.close();
  return Object.getPrototypeOf(file);
}

/** Lists what has been synced, by inode, each with its size at the time. */
export function watchSyncs() {
  const { fsync } = fs;
  const synced = [];
  jest.spyOn(fs, 'fsync').mockImplementation((fd, done) => {
    const { ino, size } = fs.fstatSync(fd);
    fsync(fd, (error) => {
      synced.push({ ino, size });
      done(error);
    });
  });
  return synced;
}

/** Makes the next sync fail with this code. */
export const failNextSync = (code) =>
  jest.spyOn(fs, 'fsync').mockImplementationOnce((_, done) => done(systemError(code)));
