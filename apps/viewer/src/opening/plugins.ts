import { messageOf } from 'enfilade/event-log';
import { addPlugins } from '../at-hand.ts';

/** What `enfilade view --plugin` puts before the page's script. */
interface Bundle {
  /** The names of the plugins' files. */
  readonly files: readonly string[];
  /** Runs them, and gives each one's exports. */
  load(require: (subpath: string) => unknown): readonly unknown[];
}

const { enfiladePlugins: bundle } = globalThis as { enfiladePlugins?: Bundle };

/** The package's own parts, which plugins take from the page and do not bring again. */
const SHARED = import.meta.glob(
  [
    './{event-log,reducer,engine,combat,orders,scenario,odds,captains}/src/index.ts',
    './{mechanics,rulesets,rules}/*/src/index.ts',
  ],
  { base: '../../../../packages', eager: true },
);

function requireShared(subpath: string): unknown {
  const shared = SHARED[`${subpath.replace(/^enfilade/, '.')}/src/index.ts`];
  if (shared) return shared;
  throw new Error(`The page has no module "${subpath}"`);
}

/** Whose code the page holds, if anybody's, and whether it ran. */
export let pluginsInWords: { readonly text: string; readonly failed: boolean } | undefined;

/** Runs the plugins that were bundled into the page. No other code is ever loaded. */
export function loadPlugins(): void {
  if (!bundle) return;
  const holds = `This page holds the code of ${bundle.files.join(', ')}`;
  try {
    const ids = addPlugins(bundle.load(requireShared));
    pluginsInWords = { text: `${holds}, which brings ${ids.join(', ')}.`, failed: false };
  } catch (error) {
    const text = `${holds}, which cannot run in this browser: ${messageOf(error)}. Mend it, and write the page again.`;
    pluginsInWords = { text, failed: true };
  }
}
