import { decideTask, type CaptainTask } from '#internal/captains';
import { openKit } from '#internal/odds/node';
import { builtInCaptains, type Decision } from 'enfilade/captains';

let kit: ReturnType<typeof openKit> | undefined;

/** One decision, on a worker thread. */
export default async function work(task: CaptainTask): Promise<Decision> {
  const { rules, captains } = await (kit ??= openKit());
  return decideTask(task, rules, [...captains, ...builtInCaptains]);
}
