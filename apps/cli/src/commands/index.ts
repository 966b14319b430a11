import type { Subcommand } from '../cli.ts';
import { continueLog } from './continue.ts';
import { explainEvent } from './explain.ts';
import { exportView } from './export.ts';
import { fork } from './fork.ts';
import { newRule } from './new-rule.ts';
import { odds } from './odds.ts';
import { orders } from './orders.ts';
import { replay } from './replay.ts';
import { rules } from './rules.ts';
import { run } from './run.ts';
import { schema } from './schema.ts';
import { serve } from './serve.ts';
import { status } from './status.ts';
import { testRules } from './test.ts';
import { verifyLog } from './verify.ts';
import { view } from './view.ts';

/** In the order in which the help lists them. */
export const commands: readonly Subcommand[] = [
  run,
  replay,
  status,
  orders,
  verifyLog,
  explainEvent,
  continueLog,
  fork,
  exportView,
  odds,
  view,
  serve,
  rules,
  schema,
  newRule,
  testRules,
];
