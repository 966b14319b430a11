import type { Causes, PhaseCall } from './output.ts';
import { Link } from './link.ts';

/** A phase, whatever its input. */
export interface AnyPhase {
  readonly kind: 'phase';
  readonly id: string;
  readonly about: string;
}

/** A place in the sequence of play where any module may act, with `during`. It is never logged. */
export interface Phase<Input> extends AnyPhase {
  (input: Input, causes?: Causes): PhaseCall;
}

/** Defines a phase. `yield` it, and each module that acts during it does so, in load order. */
export function definePhase<Input>(id: string, about = ''): Phase<Input> {
  const link = new Link();
  const call = (input: Input, causes?: Causes): PhaseCall => {
    return { kind: 'phase-call', phase: id, link, input, causes };
  };
  return Object.assign(call, { kind: 'phase' as const, id, about });
}
