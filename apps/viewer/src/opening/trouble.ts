import { isLogError } from 'enfilade/engine';
import { messageOf } from 'enfilade/event-log';
import { isScenarioError, showMistake } from 'enfilade/scenario';

/** What is wrong with a file, in the lines that the command line would print. */
export function troubleWith(file: string, error: unknown): string[] {
  if (isScenarioError(error)) return error.mistakes.map(showMistake);
  const [message = '', ...more] = messageOf(error).split('\n');
  return [
    showMistake({ file, line: isLogError(error) ? error.line : undefined, message }),
    ...more,
  ];
}
