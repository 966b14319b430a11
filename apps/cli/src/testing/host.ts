import { importHomebrew } from '../files/homebrew.ts';

// Node's test runner starts this file, in a process of its own, in place of the user's.
importHomebrew(process.env.ENFILADE_TEST_FILE ?? '').catch(async (error: unknown) => {
  const { test } = await import('node:test');
  await test('the file loads', () => Promise.reject(error));
});
