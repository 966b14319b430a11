import { fsync } from 'node:fs';
import { promisify } from 'node:util';

/** Resolves once an open file is on disk. Under Yarn Plug'n'Play, a handle's own `sync` throws. */
export const flush = ({ fd }: { readonly fd: number }): Promise<void> => promisify(fsync)(fd);
