// What tsc leaves undone. It runs on the built package.
import { chmodSync, mkdirSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { rewriteBuilt } from './rewrite-built.js';
import { steadyShapes } from './steady-shapes.js';

const built = pathToFileURL('dist/packages/scenario/src/index.js');
const { builtInRules, scenarioSchema, shipFileSchema } = await import(built.href);

mkdirSync('dist/schemas', { recursive: true });
for (const [name, schemaOf] of Object.entries({
  scenario: scenarioSchema,
  ships: shipFileSchema,
})) {
  writeFileSync(`dist/schemas/${name}.schema.json`, JSON.stringify(schemaOf(builtInRules)));
}

rewriteBuilt(steadyShapes);
await import('./author-text.js');
await import('./field-help.js');
await import('./bundle-cli.js');
chmodSync('dist/apps/cli/src/main.js', 0o755);
