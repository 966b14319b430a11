import { Argument, Command } from 'commander';
import { scenarioSchema, shipFileSchema } from 'enfilade/scenario';
import type { Subcommand } from '../cli.ts';

const SCHEMAS = { scenario: scenarioSchema, ships: shipFileSchema };

export const schema: Subcommand = (cli) =>
  new Command('schema')
    .description('print the JSON Schema of scenario files or ship files, for an editor')
    .addArgument(
      new Argument('[kind]', 'which files').choices(Object.keys(SCHEMAS)).default('scenario'),
    )
    .action(async (kind: keyof typeof SCHEMAS) => cli.out.json(SCHEMAS[kind](await cli.rules())));
