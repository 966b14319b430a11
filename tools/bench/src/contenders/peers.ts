import { createRequire } from 'node:module';
import { resolve } from 'node:path';

/** Loads a contender from tools/bench/peers, which `npm run bench` installs. */
export function peer<Module>(name: string): Module {
  return createRequire(resolve('tools/bench/peers/package.json'))(name) as Module;
}
