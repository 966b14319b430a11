import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { builtInRules } from 'enfilade/scenario';

const RULES = join(__dirname, '../../../packages/rules');
const required = (rule) => rule.requires.flatMap((each) => [each.id, ...required(each)]);

function importedBy(id) {
  const folder = join(RULES, id, 'src');
  return readdirSync(folder, { recursive: true })
    .filter((file) => /(?<!\.test|\.fixture)\.ts$/.test(file))
    .flatMap((file) => [
      ...readFileSync(join(folder, file), 'utf8').matchAll(/'enfilade\/rules\/(.+?)'/g),
    ])
    .map(([, other]) => other);
}

test.each(readdirSync(RULES))(
  '%s imports no rule but those that it requires or comes after',
  (id) => {
    const rule = builtInRules.find((each) => each.id === id);
    const allowed = [...required(rule), ...(rule.after ?? [])];
    expect(importedBy(id).filter((other) => !allowed.includes(other))).toEqual([]);
  },
);
