import { LOG_LIMITS } from 'enfilade/event-log';
import { mayBeScenario, READING_LIMITS, type FileContent, type ReadFile } from 'enfilade/scenario';
import { startsLikeLog } from '#internal/event-log';
import { isLogName, LOG_TOO_LARGE } from '#internal/scenario';
import { playScenario, type Source } from './source.ts';

const YAML_NAME = /\.(ya?ml|json)$/i;

const isLog = async (file: File): Promise<boolean> =>
  startsLikeLog(new Uint8Array(await file.slice(0, 20).arrayBuffer()));

export async function contentOf(file: File): Promise<FileContent> {
  if (file.size > LOG_LIMITS.fileBytes) {
    const limit = `${LOG_LIMITS.fileBytes / 2 ** 30} GiB`;
    throw new Error(
      `This file is larger than ${limit}, the limit for a log. Check that it is the one you meant.`,
    );
  }
  return { file: file.name, source: new Uint8Array(await file.arrayBuffer()) };
}

export const isYaml = ({ name, size }: File): boolean =>
  YAML_NAME.test(name) && size <= READING_LIMITS.bytes;

/** The logs and scenarios among some files. The others may be ship files. */
export async function battlesAmong(files: readonly File[]): Promise<File[]> {
  const found: File[] = [];
  for (const file of files) {
    if ((await isLog(file)) || (isYaml(file) && mayBeScenario(await contentOf(file))))
      found.push(file);
  }
  return found;
}

const nameIn = (path: string): string => path.split('/').at(-1) ?? path;

/** Where `path` leads from a file. */
function joined(path: string, from: string): string {
  const parts = from.split('/').slice(0, -1);
  for (const part of path.split('/')) {
    if (part === '..' && parts.length && parts.at(-1) !== '..') parts.pop();
    else if (part !== '.') parts.push(part);
  }
  return parts.join('/');
}

const isSmallLog = ({ name, size }: File): boolean =>
  isLogName(name) && size <= READING_LIMITS.logBytes;

/** Finds ship files and logs among those dropped. One that came in no folder goes by its name alone. */
export async function readerOf(files: readonly File[]): Promise<ReadFile> {
  const readable = files.filter((file) => isYaml(file) || isSmallLog(file));
  const beside = await Promise.all(readable.map(contentOf));
  const tooLarge = files.filter((file) => isLogName(file.name) && !isSmallLog(file));
  const paths = new Map<string, string>();
  return (path, from) => {
    const whole = joined(path, paths.get(from) ?? from);
    const placed = beside.find(({ file }) => file === whole && file.includes('/'));
    if (placed) return placed;
    const name = nameIn(path);
    if (tooLarge.some((log) => [whole, name].includes(log.name))) throw new Error(LOG_TOO_LARGE);
    const [found, twin] = beside.filter(({ file }) => file === name);
    if (!found)
      throw new Error(
        `The page cannot open ${path} by itself. Drop it together with the scenario.`,
      );
    if (twin || (paths.get(name) ?? whole) !== whole) {
      throw new Error(
        `Two ship files are named ${name}, and the page cannot tell them apart. Drop their folder, or rename one.`,
      );
    }
    paths.set(name, whole);
    return found;
  };
}

/** A log as it is, or a scenario played out. */
export async function sourceOf(main: File, all: readonly File[]): Promise<Source> {
  const content = await contentOf(main);
  if (!YAML_NAME.test(main.name) || (await isLog(main))) {
    return { file: main.name, log: content.source };
  }
  const readFile = await readerOf(all);
  const texts = [content.source];
  const source = playScenario(content, (path, from) => {
    const found = readFile(path, from);
    texts.push(found.source);
    return found;
  });
  return { ...source, scenario: await new Blob(texts as BlobPart[]).text() };
}
