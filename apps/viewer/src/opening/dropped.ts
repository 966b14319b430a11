import { LOG_LIMITS } from 'enfilade/event-log';
import type { FileContent } from 'enfilade/scenario';
import { playScenario, type Source } from './source.ts';

const SCENARIO_NAME = /\.(ya?ml|json)$/i;

const textOf = async (file: File, bytes: number): Promise<string> => file.slice(0, bytes).text();

async function contentOf(file: File): Promise<FileContent> {
  if (file.size > LOG_LIMITS.fileBytes) {
    const limit = `${LOG_LIMITS.fileBytes / 2 ** 30} GiB`;
    throw new Error(
      `This file is larger than ${limit}, the limit for a log. Check that it is the one you meant.`,
    );
  }
  return { file: file.name, source: new Uint8Array(await file.arrayBuffer()) };
}

/** Of files that were dropped together, the one to open. The others may be its ship files. */
export async function mainAmong(first: File, ...others: readonly File[]): Promise<File> {
  for (const file of others.length ? [first, ...others] : []) {
    if (/\brules"?\s*:/.test(await textOf(file, 1_000_000))) return file;
  }
  return first;
}

/** A log as it is, or a scenario played out. */
export async function sourceOf(main: File, all: readonly File[]): Promise<Source> {
  const content = await contentOf(main);
  if (!SCENARIO_NAME.test(main.name) || (await textOf(main, 20)).includes('{"enfilade":')) {
    return { file: main.name, log: content.source };
  }
  const beside = await Promise.all(
    all.filter(({ name }) => SCENARIO_NAME.test(name)).map(contentOf),
  );
  // A browser does not tell which folder a file came from, so ship files go by their names alone.
  const paths = new Map<string, string>();
  return playScenario(content, (path, from) => {
    const name = path.split('/').at(-1) ?? path;
    const whole = new URL(path, `file:///${paths.get(from) ?? 'a/'.repeat(20)}`).pathname.slice(1);
    const [found, twin] = beside.filter(({ file }) => file === name);
    if (!found)
      throw new Error(
        `The page cannot open ${path} by itself. Drop it together with the scenario.`,
      );
    if (twin || (paths.get(name) ?? whole) !== whole) {
      throw new Error(
        `Two ship files are named ${name}, and the page cannot tell them apart. Rename one.`,
      );
    }
    paths.set(name, whole);
    return found;
  });
}
