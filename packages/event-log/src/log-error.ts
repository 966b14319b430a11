/** A log that cannot be used as asked. The message gives the cause and the way out. */
export class LogError extends Error {
  override readonly name = 'LogError';
  /** The line of the file, counted from 1, where one is to blame. */
  readonly line: number | undefined;

  constructor(message: string, line?: number) {
    super(message);
    this.line = line;
  }
}

/** Goes by name, so that it holds across two copies of the package. */
export function isLogError(error: unknown): error is LogError {
  return (error as Partial<Error> | undefined)?.name === 'LogError';
}
