import { Option } from 'commander';
import { Complaint } from '../complaint.ts';
import { wholeNumber } from '../options.ts';

/** The options of the commands that play orders. */
export interface PlayFlags {
  readonly ask?: string | true;
  readonly trace?: number;
}

export const askOption = (): Option =>
  new Option(
    '--ask [purposes]',
    'prompt for dice thrown at the table: all, or as in gunnery,chart',
  );

export const traceOption = (): Option =>
  new Option(
    '--trace <order>',
    'show each rule consulted for that order, and its answer',
  ).argParser(wholeNumber(1));

/** `--ask battle.yaml` asks for everything in that file, and names no purpose. */
export function withBareAsk(argv: readonly string[]): string[] {
  return argv.map((word, at) =>
    word === '--ask' && /[./\\]/.test(argv[at + 1] ?? '') ? '--ask=all' : word,
  );
}

/** Standard input cannot carry both a file and the answers to prompts. */
export function insistOnFreeInput(path: string | undefined, { ask }: PlayFlags): void {
  if (path !== '-' || ask === undefined) return;
  throw new Complaint('--ask reads dice from standard input, so the orders must be in a file.');
}
