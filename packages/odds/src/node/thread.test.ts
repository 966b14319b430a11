import { threadFlags } from './thread.ts';

test("a thread gets the flags that load modules, and none of the process's others", () => {
  const flags = '--input-type module --import tsx --max-old-space-size=99 -r ./pnp.cjs -e 1';
  expect(threadFlags(`${flags} --conditions=dev --experimental-strip-types`.split(' '))).toEqual([
    '--import=tsx',
    '--require=./pnp.cjs',
    '--conditions=dev',
    '--experimental-strip-types',
  ]);
});
