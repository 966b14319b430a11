import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

/** The file in which Vite lists the bundled libraries' licences. */
export const LICENSES = 'licenses.md';

const hashOf = (text: string): string =>
  `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

/** Allows the page's own script and style, and nothing from anywhere else. */
const policyFor = (script: string, style: string): string =>
  [
    "default-src 'none'",
    `script-src ${hashOf(script)}`,
    `style-src ${hashOf(style)}`,
    'worker-src blob:',
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');

/** Folds the whole build into one index.html. `<!--battle-->` is left for `enfilade view`. */
export function onePage(template: string): Plugin {
  return {
    name: 'one-page',
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const take = (ending: string): string => {
          const file = Object.values(bundle).find(({ fileName }) => fileName.endsWith(ending));
          if (!file) return this.error(`The build made no ${ending} file.`);
          Reflect.deleteProperty(bundle, file.fileName);
          return file.type === 'chunk' ? file.code : Buffer.from(file.source).toString();
        };
        const script = take('.js').replace(/<(?=\/?script|!--)/gi, '\\x3c');
        const style = take('.css');
        const parts: Record<string, string> = {
          policy: `<meta http-equiv="Content-Security-Policy" content="${policyFor(script, style)}" />`,
          style: `<style>${style}</style>`,
          script: `<script>${script}</script>`,
          licenses: `<template>${take(LICENSES).replaceAll('<', '&lt;')}</template>`,
        };
        const page = readFileSync(template, 'utf8');
        const source = page.replace(/<!--(\w+)-->/g, (slot, name: string) => parts[name] ?? slot);
        this.emitFile({ type: 'asset', fileName: 'index.html', source });
      },
    },
  };
}
