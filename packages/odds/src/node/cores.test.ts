import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { coresAllowed } from './cores.ts';

const V1 = '3:cpuset:/\n2:cpu,cpuacct:/docker/abc\n0::/\n';
const v1 = (quota) => ({
  'cpu/cpu.cfs_quota_us': `${quota}\n`,
  'cpu/cpu.cfs_period_us': '50000\n',
});

test.each([
  ['a container', 3, '0::/\n', { 'cpu.max': '300000 100000\n' }],
  ['a part of a core', 1, '0::/\n', { 'cpu.max': '20000 100000\n' }],
  ['no quota', Infinity, '0::/\n', { 'cpu.max': 'max 100000\n' }],
  [
    'a service in a tighter slice',
    2,
    '0::/games.slice/club.service\n',
    {
      'games.slice/cpu.max': '250000 100000\n',
      'games.slice/club.service/cpu.max': '800000 100000\n',
    },
  ],
  ['version 1', 4, V1, v1(200000)],
  ['version 1 with no quota', Infinity, V1, v1(-1)],
  ['a system without control groups', Infinity, '', {}],
])('%s allows %d cores', (_, cores, groups, files) => {
  const root = mkdtempSync(join(tmpdir(), 'enfilade-cores-'));
  const write = (path, text) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  };
  try {
    if (groups) write('proc/self/cgroup', groups);
    for (const [path, text] of Object.entries(files)) write(`sys/fs/cgroup/${path}`, text);
    expect(coresAllowed(root)).toBe(cores);
  } finally {
    rmSync(root, { recursive: true });
  }
});
