import type { Source } from './source.ts';

/** What `enfilade view` writes into the page. `log` is gzip in base 64. */
type Embedded = Source & { readonly log: string };

const holder = (): HTMLElement | null => document.querySelector('script#battle');

export const hasEmbedded = (): boolean => holder() !== null;

/** The battle that this page was written for, if there is one. */
export async function embeddedSource(): Promise<Source | undefined> {
  const json = holder()?.textContent;
  if (!json) return undefined;
  const { log, ...about } = JSON.parse(json) as Embedded;
  const packed = new Blob([Uint8Array.from(atob(log), (byte) => byte.charCodeAt(0))]);
  const text = await new Response(
    packed.stream().pipeThrough(new DecompressionStream('gzip')),
  ).text();
  return { ...about, log: text };
}
