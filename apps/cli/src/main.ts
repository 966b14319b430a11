#!/usr/bin/env node
import { Console } from 'node:console';
import { runCli } from './program.ts';

// What a plugin logs must not end up in the JSON or the exported log on standard output.
globalThis.console = new Console(process.stderr);

process.exitCode = await runCli(process.argv.slice(2), process);
