// An `import` of these would also load all that they export lazily.
const { existsSync, readFileSync, writeFileSync } = process.getBuiltinModule('node:fs');
const { createRequire } = process.getBuiltinModule('node:module');
const { fileURLToPath } = process.getBuiltinModule('node:url');
const { Script } = process.getBuiltinModule('node:vm');

const DIST = new URL('../../../', import.meta.url);
const SCRIPT = new URL('cli/bundle.js', DIST);

/** Compiled code is good only for the Node that compiled it. */
const COMPILED = new URL(`cli/node-${process.version}-${process.platform}-${process.arch}`, DIST);

/** The command line and the packages that it uses, which the build has joined into one script. */
export interface Bundle {
  readonly program: { start(): Promise<void> };
  /** Saves the code that V8 has compiled so far, for later calls. Only the build does. */
  saveCompiled(): void;
}

/** V8 checks only the length of a source, so the file starts with the source that it was made of. */
function compiledFrom(source: Buffer): Buffer | undefined {
  if (!existsSync(COMPILED)) return undefined;
  const saved = readFileSync(COMPILED);
  const isCurrent = source.equals(saved.subarray(0, source.length));
  return isCurrent ? saved.subarray(source.length) : undefined;
}

/** Parts of Node that are slow to load, and that most calls import but never use. */
const SELDOM_USED = /^node:(child_process|crypto|os|readline|timers\/promises|tty|zlib)$/;

const require = createRequire(SCRIPT);

function requireWhenUsed(name: string): unknown {
  if (!SELDOM_USED.test(name)) return require(name);
  return new Proxy({}, { get: (_, key) => require(name)[key] });
}

/** Runs the bundle, with the code that the build compiled if that fits. */
export function openBundle(): Bundle {
  const source = readFileSync(SCRIPT);
  const script = new Script(source.toString('latin1'), {
    filename: fileURLToPath(SCRIPT),
    cachedData: compiledFrom(source),
  });
  return {
    program: script.runInThisContext()(requireWhenUsed, DIST),
    saveCompiled: () => writeFileSync(COMPILED, Buffer.concat([source, script.createCachedData()])),
  };
}
