import { messageOf } from 'enfilade/event-log';
import type { Module } from '../load/module.ts';
import { RuleError, type Fault } from './failure.ts';

/** A value in a message about a module's mistake. */
export function sketch(value: unknown): string {
  if (typeof (value as Partial<Promise<unknown>> | undefined)?.then === 'function') {
    return 'a promise';
  }
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object') return typeof value === 'string' ? `"${value}"` : String(value);
  try {
    return JSON.stringify(value).slice(0, 120);
  } catch {
    return 'an object';
  }
}

/** Names the module behind a mistake, and stops on it. Each message goes on from that name. */
export class Blame {
  constructor(
    private readonly stop: (fault: Fault) => never,
    /** The module that gave this one what it is working on, if another did. */
    private readonly giverTo: (module: Module) => Module | undefined = () => undefined,
  ) {}

  /** The mistake is this module's. */
  on({ id: rule }: Module, mistake: string, cause?: unknown): never {
    const fault: Fault = { status: 'fault', rule, message: `${rule} ${mistake}` };
    return this.stop(cause === undefined ? fault : { ...fault, cause });
  }

  /** The mistake is this module's, or that of whoever gave it its input. */
  suspect(module: Module, mistake: string, cause?: unknown): never {
    const giver = this.giverTo(module);
    if (!giver || giver === module) return this.on(module, mistake, cause);
    return this.on(giver, `gave ${module.id} what it cannot use, and it ${mistake}`, cause);
  }

  threw(module: Module, doing: string, error: unknown): never {
    if ((error as Partial<Error> | undefined)?.name === 'RuleError') throw error;
    return this.suspect(module, `threw while ${doing}: ${messageOf(error)}`, error);
  }
}

/** Outside a command there is nothing to halt, so a mistake is thrown. */
export const THROWING = new Blame((fault) => {
  throw new RuleError(fault);
});
