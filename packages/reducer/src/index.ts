export { byId } from './by-id.ts';
/** @internal */
export { among } from './by-id.ts';
export { copy } from './copy.ts';
export { Fold, ReducerError } from './fold.ts';
export type { Reducer, Slice, Slices, WorkingSlices } from './fold.ts';
export { History, type Stride } from './history.ts';
