import type { Module } from '../load/module.ts';
import type { Context } from '../plugin/context.ts';
import { unmarked } from '../units/marks.ts';
import { chooseFor } from './choosing.ts';
import type { CurrentCommand } from './current.ts';
import { invalid } from './failure.ts';
import { diceFor } from './rolling.ts';

/** A context whose sender the engine sets for each command. Getters would make all of it slow to read. */
export type OpenContext = { -readonly [Field in keyof Context]: Context[Field] };

/** What one module may do during a command. */
export function contextFor(module: Module, current: CurrentCommand): OpenContext {
  const { modules } = current.rulebook;
  const rule = module.id;
  return {
    ...current.queries.view,
    choose: chooseFor(module, current),
    dice: diceFor(module, current),
    soFar: () => [...current.transaction.events],
    eventsToPace: () => (current.transaction.start.saved ? 0 : current.transaction.events.length),
    refuse: (message) => current.halt({ status: 'refused', rule, message }),
    moot: (message) => current.halt({ status: 'moot', rule, message }),

    uphold(objections) {
      if (!objections.some(Boolean)) return;
      for (const { id } of modules) {
        const objection = objections.find((each) => each?.rule === id);
        if (objection) current.halt({ status: 'refused', rule: id, message: objection.reason });
      }
      throw new TypeError('an objection must name a loaded module as its rule');
    },

    // Past the order's own handler, a wrong name is a module's mistake and not the sender's.
    invalid(message, path = []) {
      const { order, trigger } = current.transaction;
      if (!trigger)
        return current.halt(invalid([{ path: [order, ...path], message: unmarked(message) }]));
      return current.blame.suspect(module, `could not take "${trigger.type}": ${message}`);
    },

    fault: (culprit, mistake) =>
      current.blame.on(modules.find(({ id }) => id === culprit) ?? module, mistake),

    seal(side) {
      current.transaction.sealedTo = side;
    },
    keepSecret(side, fields) {
      const { transaction } = current;
      if (fields) transaction.secrets.push(...fields.map((field) => ({ side, path: [field] })));
      else transaction.secretTo = side;
    },
    unseal() {
      current.transaction.unseals = true;
    },
  };
}
