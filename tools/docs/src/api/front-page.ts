import type { DeclarationReflection } from 'typedoc';

const INTRO = `# API reference

Every export, with its signature, on one page for each subpath. \`npm run docs\` draws them from the source. A page goes by topic, and a topic starts with the names that the examples and the built-in rules use most. For how the parts fit, see [embedding](embedding.md) and [homebrew](homebrew.md).

\`enfilade/zod\` and \`enfilade/rxjs\` are the engine's own copies of [zod](https://zod.dev) 4 and [rxjs](https://rxjs.dev) 7.`;

/** The way in to the reference: each subpath's topics, each with all its names. */
export function frontPage(
  pages: readonly DeclarationReflection[],
  urlOf: (entry: DeclarationReflection) => string,
): string {
  const sections = pages.map((page) => {
    const topics = (page.groups ?? []).map(({ title, children }) => {
      const names = (children as DeclarationReflection[]).map(
        (entry) => `[\`${entry.name}\`](${urlOf(entry)})`,
      );
      return `- **${title}:** ${names.join(', ')}`;
    });
    return [`## enfilade/${page.name}`, topics.join('\n'), `[The whole page](${urlOf(page)})`];
  });
  return `${[INTRO, ...sections.flat()].join('\n\n')}\n`;
}
