import { resolve } from 'node:path';
import { defineConfig } from 'vite';
import { LICENSES, onePage } from './scripts/one-page.ts';

export default defineConfig({
  root: import.meta.dirname,
  logLevel: 'warn',
  resolve: {
    tsconfigPaths: true,
    // Vite would prefer package.json's `imports`, which lead to the last build and not to the source.
    alias: [
      {
        find: /^#internal\/([^/]+)$/,
        replacement: resolve(import.meta.dirname, '../../packages/$1/src/internal.ts'),
      },
    ],
  },
  plugins: [onePage(resolve(import.meta.dirname, 'page.html'))],
  build: {
    outDir: '../../dist/viewer',
    emptyOutDir: false,
    cssCodeSplit: false,
    modulePreload: false,
    chunkSizeWarningLimit: 1300,
    license: { fileName: LICENSES },
    rolldownOptions: {
      input: resolve(import.meta.dirname, 'src/main.tsx'),
      output: { format: 'iife' },
    },
  },
});
