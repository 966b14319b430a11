import { Option } from 'commander';
import type { Cli, InputStream } from '../cli.ts';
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
    'prompt for all dice, or for the dice and choices named, as in chart,box',
  );

export const traceOption = (): Option =>
  new Option(
    '--trace <order>',
    'show each rule consulted for that order, and its answer',
  ).argParser(wholeNumber(1));

/** `--undo` or `--redo`, which counts up when it is given again. */
export const countOption = (name: string, description: string): Option =>
  new Option(`--${name} [count]`, description).argParser(
    (text, earlier: number | undefined) => (earlier ?? 0) + wholeNumber(1)(text),
  );

/** In `--ask battle.yaml` and `--undo orders.yaml`, the file is no value of the option. */
export function withBareOptions(argv: readonly string[]): string[] {
  const end = argv.includes('--') ? argv.indexOf('--') : argv.length;
  return argv.map((word, at) => {
    const next = argv[at + 1] ?? '';
    if (at > end) return word;
    if (word === '--ask') return /[./\\]|^-$/.test(next) ? '--ask=all' : word;
    const counts = word === '--undo' || word === '--redo';
    return counts && !/^[+-]?[\d.,]+$/.test(next) ? `${word}=1` : word;
  });
}

/** Where `--ask` gets its answers: standard input, or the keyboard if the orders came that way. */
export function answersFor({ io }: Cli, path: string | undefined): InputStream {
  if (path !== '-' && path !== '/dev/stdin') return io.stdin;
  const keyboard = io.openKeyboard?.();
  if (keyboard) return keyboard;
  throw new Complaint(
    'Standard input carries the orders, and there is no terminal at which --ask could get its answers. Put the orders in a file.',
  );
}
