import Module from 'node:module';

type Resolve = (request: string, parent: unknown, isMain: boolean, options?: object) => string;

const loader = Module as unknown as { _resolveFilename: Resolve };

// When jiti looks for the `rule.ts` that `./rule.js` stands for, it hands options of its own to
// `require.resolve`. Node ignores them, but Yarn Plug'n'Play refuses the call, so they are dropped.
if (process.versions.pnp) {
  const resolve = loader._resolveFilename;
  const KNOWN = ['paths', 'conditions', 'plugnplay'];
  loader._resolveFilename = (request, parent, isMain, options) => {
    const known = Object.entries(options ?? {}).filter(([name]) => KNOWN.includes(name));
    return resolve.call(Module, request, parent, isMain, options && Object.fromEntries(known));
  };
}
