import { Command } from 'commander';
import { tame } from 'enfilade/event-log';
import { showMistake } from 'enfilade/scenario';
import type { Subcommand } from '../cli.ts';
import { EXIT_NO } from '../complaint.ts';
import { insistOnFile } from '../files/reading.ts';
import type { Screen } from '../terminal/screen.ts';
import { runTests, type TestResult } from '../testing/runner.ts';

function showResult(screen: Screen, { name, status, message, ...place }: TestResult): string[] {
  const { green, red, dim } = screen.colors;
  const mark = { passed: green('ok    '), failed: red('FAIL  '), skipped: dim('skip  ') }[status];
  const why = message === undefined ? [] : showMistake({ ...place, message: '' }).trim();
  const details = [why, message?.trimEnd().split('\n') ?? []].flat();
  return [screen.paragraph(name, mark), ...details.map((line) => `      ${tame(line)}`)];
}

export const testRules: Subcommand = (cli) =>
  new Command('test')
    .description("run a plugin's node:test files, in TypeScript or JavaScript")
    .argument('<files...>', 'test files')
    .action(async (files: string[]) => {
      files.forEach(insistOnFile);
      const tests: TestResult[] = [];
      for (const file of files) {
        for await (const result of runTests(cli, file)) {
          tests.push(result);
          if (!cli.json) await cli.out.print(showResult(cli.out, result));
        }
      }
      const [passed, failed] = ['passed', 'failed'].map(
        (wanted) => tests.filter(({ status }) => status === wanted).length,
      );
      if (failed) cli.exitCode = EXIT_NO;
      await cli.conclude({ passed, failed, tests }, '', `${passed} passed, ${failed} failed.`);
    });
