import type { Data } from 'enfilade/engine';
import { useState } from 'react';
import { rules } from '../at-hand.ts';
import { SafeStorage } from '../browser/storage.ts';
import { useWindowEvent } from '../browser/use-window-event.ts';
import { useUndo, type Steps, type Undoing } from './use-undo.ts';

/** A battle in the making, as it was typed. It keeps what the rules now chosen do not read. */
export interface Draft {
  readonly ruleset: string;
  /** The other modules, in the order in which they were ticked. */
  readonly added: readonly string[];
  /** By module. */
  readonly options: Readonly<Record<string, Data>>;
  /** The title, the seed, and any field that a module adds to the setup. */
  readonly heading: Data;
  readonly ships: readonly Data[];
}

/** One for each ruleset that has been tried, since ships do not carry over. The first is shown. */
type Drafts = readonly Draft[];

const KEY = 'enfilade drafts';

export const rulesets = (): typeof rules => rules.filter(({ fills }) => fills === 'ruleset');

export const blankDraft = (ruleset: string): Draft => ({
  ruleset,
  added: [],
  options: {},
  heading: {},
  ships: [],
});

const storage = new SafeStorage();
const saved = (): Drafts => storage.read(KEY) ?? [];

/** The undo steps outlast the builder's screen, so that a change can be undone after the battle has been tried. */
const STEPS: Steps<Drafts> = { undo: [], redo: [] };

export interface Drafting extends Undoing {
  readonly draft: Draft;
  /** False once the browser has refused to keep it. */
  readonly isKept: boolean;
  change(changes: Partial<Draft>): void;
  switchTo(ruleset: string): void;
}

/** The draft, which the browser keeps at every change and shares between its tabs. `onRestore` hears of each undo and redo. */
export function useDraft(onRestore: (now: Draft, before: Draft) => void): Drafting {
  const [drafts, setDrafts] = useState(saved);

  // A page with other plugins may have left a draft for a ruleset that this one lacks.
  const ids = rulesets().map(({ id }) => id);
  const shownOf = (all: Drafts): Draft =>
    all.find(({ ruleset }) => ids.includes(ruleset)) ?? blankDraft(ids[0] ?? '');
  const draft = shownOf(drafts);
  const store = (all: Drafts): void => {
    setDrafts(all);
    storage.write(KEY, all);
  };
  const { mark, ...undoing } = useUndo(STEPS, drafts, (all) => {
    store(all);
    onRestore(shownOf(all), draft);
  });
  const keep = (next: Draft): void => {
    if (JSON.stringify(next) === JSON.stringify(draft)) return;
    mark();
    store([next, ...drafts.filter(({ ruleset }) => ruleset !== next.ruleset)]);
  };
  useWindowEvent('storage', ({ key }) => {
    if (key !== KEY) return;
    mark();
    setDrafts(saved());
  });

  return {
    ...undoing,
    draft,
    isKept: !storage.hasUnsaved,
    change: (changes) => keep({ ...draft, ...changes }),
    switchTo: (id) => keep(drafts.find(({ ruleset }) => ruleset === id) ?? blankDraft(id)),
  };
}
