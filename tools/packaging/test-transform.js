// What jest runs: the sources through swc, with their spreads written as the build writes them.
import swc from '@swc/jest';
import { rewritten } from './rewrite-built.js';
import { steadyShapes } from './steady-shapes.js';

export default {
  createTransformer(options) {
    const plain = swc.createTransformer(options);
    return {
      getCacheKey: (...given) => `${plain.getCacheKey(...given)}${rewritten}${steadyShapes}`,
      process: (code, path, how) =>
        plain.process(path.endsWith('.ts') ? rewritten(path, code, steadyShapes) : code, path, how),
    };
  },
};
