import { InvalidArgumentError, Option } from 'commander';

/** A parser for an argument that must be a whole number. */
export const wholeNumber =
  (least: number) =>
  (text: string): number => {
    if (/^\d{1,15}$/.test(text) && Number(text) >= least) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least}.`);
  };

/** A parser for an option that may be given again and again. */
export const gathered = (text: string, earlier: readonly string[] = []): string[] => [
  ...earlier,
  text,
];

/** A parser for text that a script may have left empty by mistake. */
export function filledIn(text: string): string {
  if (text) return text;
  throw new InvalidArgumentError('It must not be empty.');
}

export const forceOption = (): Option => new Option('--force', 'overwrite a file that exists');

export const seedOption = (): Option =>
  new Option('--seed <seed>', 'roll from this seed').argParser(filledIn);

export const diceOption = (): Option =>
  new Option('--dice <kind>', 'nobody who holds the log can foresee unpredictable dice').choices([
    'seeded',
    'unpredictable',
  ]);
