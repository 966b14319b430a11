// Writes api.md and api/ in docs/, or in the folder given. Run it from the root of the checkout.
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createJiti } from 'jiti';
import { Application, type Reflection, type Router, type TypeDocOptions } from 'typedoc';
import { load, type PluginOptions } from 'typedoc-plugin-markdown';
import { arrange, isDescribed, nameParameter, type Token } from './api/arrange.ts';
import { frontPage, namesPage } from './api/front-page.ts';
import { subpaths } from './api/subpaths.ts';
import { BriefTheme } from './api/theme.ts';
import { countUses } from './api/usage.ts';

const [folder = 'docs'] = process.argv.slice(2);
const entries = subpaths();

const options: TypeDocOptions & PluginOptions = {
  entryPoints: entries.map(({ file }) => file),
  tsconfig: 'tsconfig.build.json',
  out: join(folder, 'api'),
  plugin: [load],
  theme: 'brief',
  router: 'module',
  readme: 'none',
  logLevel: 'Warn',
  sort: ['source-order'],
  skipErrorChecking: true,
  excludeExternals: true,
  excludeInternal: true,
  disableGit: true,
  sourceLinkTemplate: '{path}',
  hideBreadcrumbs: true,
  hidePageHeader: true,
  pageTitleTemplates: { module: 'enfilade/{name}' },
  useHTMLAnchors: true,
  useCodeBlocks: true,
  expandObjects: true,
  expandParameters: true,
  parametersFormat: 'none',
  classPropertiesFormat: 'table',
  interfacePropertiesFormat: 'table',
  propertyMembersFormat: 'table',
  typeAliasPropertiesFormat: 'table',
  typeDeclarationFormat: 'table',
  tableColumnSettings: { hideInherited: true, hideModifiers: true, hideOverrides: true },
};
const app = await Application.bootstrapWithPlugins(options);
app.renderer.defineTheme('brief', BriefTheme);
const project = await app.convert();
if (!project) process.exit(1);
// A parameter has no type yet when typedoc announces it.
for (const each of Object.values(project.reflections)) if (each.isParameter()) nameParameter(each);

const jiti = createJiti(import.meta.url, { tsconfigPaths: resolve('tsconfig.base.json') });
const usesOf = countUses();
const pages = [];
for (const { subpath, file } of entries) {
  const page = project.children?.find(
    ({ sources }) => sources?.[0]?.fullFileName === resolve(file),
  );
  if (!page) throw new Error(`typedoc found no module in ${file}.`);
  page.name = subpath.replace('enfilade/', '');
  const values = await jiti.import<Record<string, Token>>(resolve(file));
  arrange(page, values, (name) => usesOf(subpath, name));
  pages.push(page);
}

// Topics needed the sources. The pages leave them out, since every edit moves a line number.
app.options.setValue('disableSources', true);
let router: Router | undefined;
app.renderer.on('endRender', () => (router = app.renderer.router));
await app.generateOutputs(project);
const urlOf = (entry: Reflection): string => `${router?.getFullUrl(entry)}`;
writeFileSync(join(folder, 'api.md'), frontPage(pages, urlOf));
writeFileSync(join(folder, 'api/README.md'), namesPage(pages, urlOf));

for (const page of pages) {
  for (const { name } of page.children?.filter((entry) => !isDescribed(entry)) ?? []) {
    console.error(`${name}, of enfilade/${page.name}, needs a comment that says what it is.`);
    process.exitCode = 1;
  }
}
