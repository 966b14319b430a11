import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { blocksOf, checkout, flush, pages, read } from './pages.fixture.ts';

const anchorsOf = (page) =>
  [...read(page).matchAll(/^#+ (.*)$|<a id="(.*?)">/gm)].map(
    ([, title, id]) =>
      id ??
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
  );

describe.each(pages)('%s', (page) => {
  test('its code is quoted from files that the tests run', () => {
    const stale = blocksOf(page)
      .filter(({ language, source }) => source || ['ts', 'js', 'yaml'].includes(language))
      .filter(({ source, text }) => !source || !flush(read(source)).includes(flush(text)));
    expect(stale).toEqual([]);
  });

  test('its links lead somewhere', () => {
    const links = [...read(page).matchAll(/\]\((?!https?:)([^)#\s]*)(?:#([^)]+))?\)/g)];
    const broken = links.filter(([, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page;
      return !existsSync(join(checkout, target)) || (anchor && !anchorsOf(target).includes(anchor));
    });
    expect(broken.map(([link]) => link)).toEqual([]);
  });
});
