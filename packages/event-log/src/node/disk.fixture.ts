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
export async function watchSyncs() {
  const methods = await fileMethods();
  const { sync } = methods;
  const synced = [];
  jest.spyOn(methods, 'sync').mockImplementation(async function () {
    const { ino, size } = await this.stat();
    await sync.call(this);
    synced.push({ ino, size });
  });
  return synced;
}
