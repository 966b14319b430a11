#!/usr/bin/env node
import { openBundle } from './bundle.ts';

// A plugin imports the package's own modules, so a call with one must run on those same modules.
const hasPlugin = process.argv.some((word) => word.startsWith('--plugin'));
const { start } = hasPlugin ? await import('./start.ts') : openBundle().program;
await start();
