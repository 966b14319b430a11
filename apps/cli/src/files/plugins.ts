import { exportsOf } from '#internal/scenario';
import { isCaptain, type Captain } from 'enfilade/captains';
import { isRule, type AnyRule } from 'enfilade/engine';
import { messageOf } from 'enfilade/event-log';
import type { KitSource } from 'enfilade/odds/node';
import { complaintAt } from '../complaint.ts';
import { importHomebrew, placeOfThrow } from './homebrew.ts';
import { blamingVariable, CODE, type PluginSource } from './plugin-sources.ts';
import { insistOnFile } from './reading.ts';

/** A homebrew module, and where it comes from. */
export interface Plugin extends PluginSource {
  readonly rule: AnyRule;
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

/** How a worker thread loads these plugins. */
export const kitFor = (sources: readonly PluginSource[]): KitSource => ({
  module: new URL('kit.js', import.meta.url),
  argument: sources,
});

/** Every captain that these files export. */
export async function loadCaptains(files: readonly string[]): Promise<Captain[]> {
  const captains = [];
  for (const file of files) captains.push(...exportsOf(await loadHomebrew(file), isCaptain));
  return captains;
}

async function rulesIn(file: string): Promise<AnyRule[]> {
  const exported = await loadHomebrew(file);
  const rules = exportsOf(exported, isRule);
  if (rules.length || exportsOf(exported, isCaptain).length) return rules;
  throw complaintAt(
    { file },
    'This exports no rule module. Export what defineRule or defineCaptain gives.',
  );
}

/** Every rule module that these plugins export. A module may come in several versions. */
export async function loadPlugins(sources: readonly PluginSource[]): Promise<Plugin[]> {
  const plugins = new Map<string, Plugin>();
  for (const source of sources) {
    const { file, standby } = source;
    const blamed = (error: unknown): unknown => (standby ? blamingVariable(error) : error);
    const rules = await rulesIn(file).catch((error: unknown) => Promise.reject(blamed(error)));
    for (const rule of rules) {
      const key = `${rule.id} ${rule.version}`;
      const twin = plugins.get(key);
      // An author's working copy, given to `--plugin`, stands in for the one that is installed.
      if (standby && twin?.standby === false) continue;
      if (twin && twin.rule.rules !== rule.rules) {
        const message = `This exports a module "${rule.id}", and ${twin.file} exports another. Give one of them another id.`;
        throw blamed(complaintAt({ file }, message));
      }
      plugins.set(key, twin ?? { ...source, rule });
    }
  }
  return [...plugins.values()];
}
