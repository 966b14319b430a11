import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { blocksOf, checkout, flush, pages } from './pages.fixture.ts';

const scratch = mkdtempSync(join(tmpdir(), 'enfilade-docs-'));
const bin = join(scratch, 'bin');
mkdirSync(bin);
symlinkSync(join(checkout, 'dist/apps/cli/src/main.js'), join(bin, 'enfilade'));
afterAll(() => rmSync(scratch, { recursive: true }));

const env = { PATH: `${bin}${delimiter}${process.env.PATH}`, NO_COLOR: '1' };

/** The commands of a page's `console` blocks, each with the output shown under it. */
const stepsOf = (page) =>
  blocksOf(page)
    .filter(({ language }) => language === 'console')
    .flatMap(({ text }) => text.split(/^\$ /m).slice(1))
    .map((step) => ({ command: step.split('\n')[0], shown: flush(step.replace(/.*\n/, '')) }));

/** A line of `…` stands for any number of lines, and a command with no output shown for any. */
function patternOf(shown) {
  const lines = (shown || '…').split('\n');
  const escaped = (line) => line.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  return new RegExp(
    `^${lines.map((line) => (line === '…' ? '(?:.*\n)*?' : `${escaped(line)}\n`)).join('')}$`,
  );
}

test.each(pages.filter((page) => stepsOf(page).length))(
  'the commands in %s print what it shows',
  (page) => {
    const cwd = mkdtempSync(join(scratch, 'page-'));
    cpSync(join(checkout, 'examples'), join(cwd, 'examples'), { recursive: true });
    for (const { command, shown } of stepsOf(page)) {
      const script = `exec 2>&1; ${command.replaceAll('npx enfilade', 'enfilade')}`;
      const { stdout, status } = spawnSync('sh', ['-c', script], { cwd, env, encoding: 'utf8' });
      expect(`${flush(stdout)}\n`).toMatch(patternOf(shown));
      if (!shown) expect([command, status]).toEqual([command, 0]);
    }
  },
  300_000,
);
