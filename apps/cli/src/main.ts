#!/usr/bin/env node
import Module from 'node:module';
import { cacheFolder } from './files/cache-folder.ts';

// From Node 22, this keeps what V8 compiles for the next call. It covers only what loads after it.
const { enableCompileCache } = Module as { enableCompileCache?: (folder: string) => void };
const folder = enableCompileCache && cacheFolder();
if (folder) enableCompileCache(folder);

void import('./start.ts').then(({ start }) => start());
