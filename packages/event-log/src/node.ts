export { destinationOf } from './node/destination.ts';
export { fileStore, type FileStoreOptions } from './node/file-store.ts';
export { whileLocked } from './node/while-locked.ts';
export { writeWhole } from './node/write-whole.ts';
