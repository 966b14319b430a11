const MOST_ENTRIES = 5000;
const OF_USE = /\.(ya?ml|jsonl?|log)$/i;
const PASSED_OVER = /^(\.|node_modules$)/;

// Only Chromium has handles, and it cannot read a folder's entries from a page that is a file.
type Handle =
  | FileSystemFileHandle
  | { readonly kind: 'directory'; readonly name: string; values(): AsyncIterable<Handle> };
type Item = DataTransferItem & { getAsFileSystemHandle?(): Promise<Handle> };
type Part = Handle | FileSystemEntry;

const isFolder = (part: Part): boolean =>
  'kind' in part ? part.kind === 'directory' : part.isDirectory;

const fileOf = (part: Part): Promise<File> =>
  'getFile' in part
    ? part.getFile()
    : new Promise((give, fail) => (part as FileSystemFileEntry).file(give, fail));

async function* partsOf(folder: Part): AsyncGenerator<Part> {
  if ('values' in folder) return yield* folder.values();
  const reader = (folder as FileSystemDirectoryEntry).createReader();
  const next = (): Promise<Part[]> => new Promise((give, fail) => reader.readEntries(give, fail));
  for (let batch = await next(); batch.length; batch = await next()) yield* batch;
}

async function* walk(folder: Part, path: string): AsyncGenerator<[path: string, part: Part]> {
  for await (const part of partsOf(folder)) {
    if (PASSED_OVER.test(part.name)) continue;
    yield [`${path}/${part.name}`, part];
    if (isFolder(part)) yield* walk(part, `${path}/${part.name}`);
  }
}

/** A folder's files that may be of use, each named by its path from the folder's own name. */
async function filesUnder(folder: Part): Promise<File[]> {
  const files: File[] = [];
  let seen = 0;
  for await (const [path, part] of walk(folder, folder.name)) {
    if (++seen > MOST_ENTRIES) {
      throw new Error(
        `${folder.name} holds more than ${MOST_ENTRIES} files, which is the limit. Drop a folder within it.`,
      );
    }
    if (!isFolder(part) && OF_USE.test(path)) files.push(new File([await fileOf(part)], path));
  }
  if (files.length) return files.sort((one, other) => one.name.localeCompare(other.name));
  throw new Error(`${folder.name} holds no .yaml, .json or .jsonl file. Drop a log or a scenario.`);
}

/** All that was dropped, with folders opened. Call it before the drop's handler returns. */
export async function filesIn({ dataTransfer }: DragEvent): Promise<File[]> {
  const each = Array.from(dataTransfer?.items ?? [], async (item: Item) => {
    const entry = item.webkitGetAsEntry();
    if (!entry?.isDirectory) return item.getAsFile() ?? [];
    return filesUnder((await item.getAsFileSystemHandle?.()) ?? entry);
  });
  return (await Promise.all(each)).flat();
}
