import type { DeclarationReflection } from 'typedoc';

type UrlOf = (entry: DeclarationReflection) => string;

const INTRO = `# API reference

_Reference._ Every export, with its signature, on one page for each subpath of \`enfilade\`. \`npm run docs\` draws them from the source. To find where a name is imported from, search [the list of names](api/README.md).

\`enfilade/zod\` and \`enfilade/rxjs\` are the engine's own copies of [zod](https://zod.dev) 4 and [rxjs](https://rxjs.dev) 7.`;

const NAMES = `# Every name

A subpath goes by topic, and a topic starts with the names that the examples and the built-in rules use most.`;

/** The way in to the reference: a link to each page, in a line for each family of subpaths. */
export function frontPage(pages: readonly DeclarationReflection[], urlOf: UrlOf): string {
  const families = new Map<string, string[]>();
  for (const page of pages) {
    const [family = ''] = page.name.split('/');
    const link = `[\`${page.name}\`](api/${urlOf(page)})`;
    families.set(family, [...(families.get(family) ?? []), link]);
  }
  const lines = [...families.values()].map((links) => `- ${links.join(', ')}`);
  return `${INTRO}\n\n${lines.join('\n')}\n`;
}

/** Each subpath's topics, each with all its names. It is kept beside the pages that it links. */
export function namesPage(pages: readonly DeclarationReflection[], urlOf: UrlOf): string {
  const sections = pages.flatMap((page) => {
    const topics = (page.groups ?? []).map(({ title, children }) => {
      const names = (children as DeclarationReflection[]).map(
        (entry) => `[\`${entry.name}\`](${urlOf(entry)})`,
      );
      return `- **${title}:** ${names.join(', ')}`;
    });
    return [`## enfilade/${page.name}`, topics.join('\n')];
  });
  return `${[NAMES, ...sections].join('\n\n')}\n`;
}
