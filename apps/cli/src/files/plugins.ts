import { isCaptain, type Captain } from 'enfilade/captains';
import { isRule, type AnyRule } from 'enfilade/engine';
import { messageOf } from 'enfilade/event-log';
import type { KitSource } from 'enfilade/odds/node';
import { complaintAt } from '../complaint.ts';
import { importHomebrew, placeOfThrow } from './homebrew.ts';
import { insistOnFile } from './reading.ts';

const CODE = /\.[cm]?[jt]sx?$/i;

/** A homebrew module, and the file that exports it. */
export interface Plugin {
  readonly rule: AnyRule;
  readonly file: string;
}

/** Imports a user's file, or says why it will not run. */
async function loadHomebrew(file: string): Promise<unknown> {
  insistOnFile(file);
  if (!CODE.test(file)) {
    throw complaintAt({ file }, 'A plugin is TypeScript or JavaScript. Give a .ts or .js file.');
  }
  try {
    return await importHomebrew(file);
  } catch (error) {
    const [cause] = messageOf(error).split('\n');
    const absent = /MODULE_NOT_FOUND/.test(String((error as NodeJS.ErrnoException | null)?.code));
    const wayOut = absent ? 'Check that name, or install it beside the plugin' : 'Mend it';
    const message = `This plugin failed to load: ${cause?.replace(/[.\s]+$/, '')}. ${wayOut}.`;
    throw complaintAt(placeOfThrow(error, file), message);
  }
}

/** CommonJS has its exports under `default`, and a file may export a list. */
function among<Kind>(exported: unknown, is: (value: unknown) => value is Kind, depth = 2): Kind[] {
  if (is(exported)) return [exported];
  if (depth === 0 || typeof exported !== 'object' || exported === null) return [];
  return Object.values(exported).flatMap((each) => among(each, is, depth - 1));
}

/** How a worker thread loads these files. */
export const kitFor = (files: readonly string[]): KitSource => ({
  module: new URL('kit.js', import.meta.url),
  argument: files,
});

/** Every captain that these files export. */
export async function loadCaptains(files: readonly string[]): Promise<Captain[]> {
  const captains = [];
  for (const file of files) captains.push(...among(await loadHomebrew(file), isCaptain));
  return captains;
}

/** Every rule module that these files export. A module may come in several versions. */
export async function loadPlugins(files: readonly string[]): Promise<Plugin[]> {
  const plugins = new Map<string, Plugin>();
  for (const file of files) {
    const exported = await loadHomebrew(file);
    const rules = among(exported, isRule);
    if (!rules.length && !among(exported, isCaptain).length) {
      throw complaintAt(
        { file },
        'This exports no rule module. Export what defineRule or defineCaptain gives.',
      );
    }
    for (const rule of rules) {
      const key = `${rule.id} ${rule.version}`;
      const twin = plugins.get(key);
      if (twin && twin.rule.rules !== rule.rules) {
        const message = `This exports a module "${rule.id}", and ${twin.file} exports another. Give one of them another id.`;
        throw complaintAt({ file }, message);
      }
      plugins.set(key, twin ?? { rule, file });
    }
  }
  return [...plugins.values()];
}
