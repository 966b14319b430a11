import { tame } from 'enfilade/event-log';
import type { Mistake } from './scenario.ts';

/** `file:line:column: message`, on one line and with control characters spelt out. */
export function showMistake({ file, line, column, message }: Mistake): string {
  const place = [file, line, column].filter((part) => part !== undefined).join(':');
  return tame(`${place}: ${message}`);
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
