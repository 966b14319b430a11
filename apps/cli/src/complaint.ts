import { isLogError, isSetupError, showProblem, type Data, type Problem } from 'enfilade/engine';
import { messageOf } from 'enfilade/event-log';
import { isScenarioError, showMistake, type Mistake, type Place } from 'enfilade/scenario';

/** The rules refused an order, or a check found a difference. */
export const EXIT_NO = 1;
/** The call or a file is unusable. */
export const EXIT_UNUSABLE = 2;

/** The flag that stands for each of the libraries' options. */
const FLAGS = new Map<unknown, string>([
  ['captains', '--auto'],
  ['deadline', '--deadline'],
  ['forbid', '--forbid'],
  ['seat', '--seat'],
  ['sender', '--sender'],
  ['vary', '--vary'],
]);

/** Why a command cannot go on, in lines for its user and in fields for `--json`. */
export class Complaint extends Error {
  readonly lines: readonly string[];

  constructor(
    lines: string | readonly string[],
    readonly fields: Data = {},
    readonly exitCode: number = EXIT_UNUSABLE,
  ) {
    super([lines].flat().join('\n'));
    this.lines = [lines].flat();
  }

  /** The same, with more to say. */
  adding(...lines: readonly string[]): Complaint {
    return new Complaint([...this.lines, ...lines], this.fields, this.exitCode);
  }
}

/** A complaint about one place in a file. */
export function complaintAt(place: Place, message: string, ...more: readonly string[]): Complaint {
  return new Complaint([showMistake({ ...place, message }), ...more], { ...place });
}

export function complaintOf(mistakes: readonly Mistake[], fields: Data = {}): Complaint {
  const { message, ...first } = mistakes[0] ?? {};
  return new Complaint(mistakes.map(showMistake), { ...fields, ...first, mistakes });
}

function problemInWords({ path, message }: Problem): string {
  if (FLAGS.has(path[0])) return `${FLAGS.get(path[0])}: ${message}`;
  // A path such as `rules[3]` counts in our own list of modules, so that part is dropped.
  return showProblem({ path: path[0] === 'rules' ? path.slice(2) : path, message });
}

/** The libraries' errors as complaints, about `file` where they name no place themselves. */
export function asComplaint(error: unknown, file?: string): Complaint | undefined {
  if (error instanceof Complaint) return error;
  if (isScenarioError(error)) return complaintOf(error.mistakes);
  if (isSetupError(error)) return new Complaint(error.problems.map(problemInWords));
  if (isLogError(error)) {
    const [first = '', ...more] = error.message.split('\n');
    if (file === undefined) return new Complaint([first, ...more]);
    return complaintAt({ file, line: error.line }, first, ...more);
  }
  const { name, rule } = (error ?? {}) as { name?: string; rule?: string };
  return name === 'RuleError' ? new Complaint(messageOf(error), { rule }) : undefined;
}

/** An error that is no mistake of the user's. */
export function unexpected(error: unknown, { ENFILADE_DEBUG }: NodeJS.ProcessEnv): Complaint {
  const stack = (error as Partial<Error> | undefined)?.stack;
  if (ENFILADE_DEBUG && stack) return new Complaint(stack.split('\n'));
  return new Complaint([
    `Something failed that should not have: ${messageOf(error)}`,
    'The fault is in a plugin or in Enfilade. Set ENFILADE_DEBUG=1 to see where.',
  ]);
}
