import type { Data } from 'enfilade/engine';
import { isScenarioError, readScenario, type ReadFile } from 'enfilade/scenario';
import { rules } from '../at-hand.ts';
import { playScenario, type Source } from './source.ts';

const FILES = import.meta.glob<string>(['./**/*.{yaml,jsonl}', '!./{balance,odds}/**'], {
  base: '../../../../examples',
  query: '?raw',
  import: 'default',
  eager: true,
});

const readFile: ReadFile = (path, from) => {
  const file = new URL(path, `file:///${from}`).pathname.slice(1);
  const source = FILES[`./${file}`];
  if (source === undefined) throw new Error(`There is no example file ${file}.`);
  return { file, source };
};

export interface Example {
  readonly name: string;
  readonly title: string;
  readonly rules: readonly string[];
  readonly ships: readonly Data[];
}

function readExamples(): Example[] {
  const found = Object.entries(FILES).flatMap(([path, source]): Example[] => {
    const name = /^\.\/(.+)\.yaml$/.exec(path)?.[1];
    if (!name) return [];
    const file = `${name}.yaml`;
    try {
      const { title = name, setup, ...scenario } = readScenario(source, { file, rules, readFile });
      const ids = scenario.rules.map(({ id }) => id);
      return [{ name, title, rules: ids, ships: setup.ships as Data[] }];
    } catch (error) {
      if (isScenarioError(error)) return [];
      throw error;
    }
  });
  return found.sort((one, other) => other.rules.length - one.rules.length);
}

let known: readonly Example[] | undefined;

/** The scenarios of the examples folder whose rules are at hand, those with the most rules first. */
export const examples = (): readonly Example[] => (known ??= readExamples());

export const exampleSource = (name: string): Source =>
  playScenario(readFile(`${name}.yaml`, ''), readFile);
