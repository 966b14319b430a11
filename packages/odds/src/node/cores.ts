import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { attempt } from '#internal/event-log';

/** Empty where the system has no such file. */
const textOf = (...path: string[]): string =>
  attempt(() => readFileSync(join(...path), 'utf8')) ?? '';

/** A control group's quota in cores, by version 2's file or version 1's two. */
function quotaOf(group: string): number {
  const text =
    textOf(group, 'cpu.max') ||
    `${textOf(group, 'cpu.cfs_quota_us')} ${textOf(group, 'cpu.cfs_period_us')}`;
  const [, time, period] = /^(\d+)\s+(\d+)/.exec(text) ?? [];
  return time ? Number(time) / Number(period) : Infinity;
}

/** The whole cores that Linux allows this process: the least of its group and those above it. */
export function coresAllowed(root = '/'): number {
  const groups = textOf(root, 'proc/self/cgroup').matchAll(/^\d+:(|.*\bcpu\b.*?):(\/.*)$/gm);
  const quotas = [...groups].flatMap(([, controllers, path = '']) => {
    const mount = join(root, 'sys/fs/cgroup', controllers ? 'cpu' : '');
    // A container may have its own group mounted as the top one.
    return path.split('/').map((_, at, names) => quotaOf(join(mount, ...names.slice(0, at + 1))));
  });
  return Math.max(1, Math.floor(Math.min(...quotas)));
}

/** How many threads can run at once: the cores, or a container's CPU quota if that is less. */
export function usableCores(): number {
  // Node 20 takes no account of a quota.
  return Math.min(availableParallelism(), coresAllowed());
}
