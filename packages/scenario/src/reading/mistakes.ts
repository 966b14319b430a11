import type { Mistake } from './scenario.ts';

const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu;

/** `file:line:column: message`, on one line and with control characters spelt out. */
export function showMistake({ file, line, column, message }: Mistake): string {
  const place = [file, line, column].filter((part) => part !== undefined).join(':');
  return `${place}: ${message}`.replace(
    UNPRINTABLE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** A scenario, ship or order file cannot be used. It lists the mistakes by file and line. */
export class ScenarioError extends Error {
  override readonly name = 'ScenarioError';
  readonly mistakes: readonly Mistake[];

  constructor(mistakes: readonly Mistake[]) {
    super(mistakes.map(showMistake).join('\n'));
    this.mistakes = mistakes;
  }
}

/** Goes by name, so that it holds across two copies of the package. */
export function isScenarioError(error: unknown): error is ScenarioError {
  return (error as Partial<Error> | undefined)?.name === 'ScenarioError';
}

const LONGEST_QUOTE = 100;

/** A user's text in a message. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
}
