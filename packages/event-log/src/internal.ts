export { attempt } from './attempt.ts';
export { newQueue } from './queue.ts';

/** Whether a file that starts with these bytes is a log. A byte order mark or blanks may come first. */
export const startsLikeLog = (start: Uint8Array): boolean =>
  /^\W*"enfilade":/.test(new TextDecoder().decode(start.subarray(0, 20)));
