import type { Data } from 'enfilade/engine';
import { useState } from 'preact/compat';
import { offered } from '../at-hand.ts';
import { SafeStorage } from '../browser/storage.ts';
import { useWindowEvent } from '../browser/use-window-event.ts';
import { isAlike } from '../forms/values.ts';
import { useUndo, type Steps, type Undoing } from './use-undo.ts';

/** A battle in the making, as it was typed. It keeps what the rules now chosen do not read. */
export interface BattleDraft {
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
type BattleDrafts = readonly BattleDraft[];

const KEY = 'enfilade drafts';

export const rulesets = (): typeof offered => offered.filter(({ fills }) => fills === 'ruleset');

export const blankDraft = (ruleset: string): BattleDraft => ({
  ruleset,
  added: [],
  options: {},
  heading: {},
  ships: [],
});

const storage = new SafeStorage();
const saved = (): BattleDrafts => storage.read(KEY) ?? [];

/** The undo steps outlast the builder's screen, so that a change can be undone after the battle has been tried. */
const STEPS: Steps<BattleDrafts> = { undo: [], redo: [] };

export interface Drafting extends Undoing {
  readonly draft: BattleDraft;
  /** False once the browser has refused to keep it. */
  readonly isKept: boolean;
  change(changes: Partial<BattleDraft>): void;
  /** The draft that is kept for a ruleset. Give it to `change` to show it. */
  draftFor(ruleset: string): BattleDraft;
}

/** The draft, which the browser keeps at every change and shares between its tabs. `onRestore` hears of each undo and redo. */
export function useDraft(onRestore: (now: BattleDraft, before: BattleDraft) => void): Drafting {
  const [drafts, setDrafts] = useState(saved);

  // A page with other plugins may have left a draft for a ruleset that this one lacks.
  const ids = rulesets().map(({ id }) => id);
  const shownOf = (all: BattleDrafts): BattleDraft =>
    all.find(({ ruleset }) => ids.includes(ruleset)) ?? blankDraft(ids[0] ?? '');
  const draft = shownOf(drafts);
  const store = (all: BattleDrafts): void => {
    setDrafts(all);
    storage.write(KEY, all);
  };
  const { mark, ...undoing } = useUndo(STEPS, drafts, (all) => {
    store(all);
    onRestore(shownOf(all), draft);
  });
  const keep = (next: BattleDraft): void => {
    if (isAlike(next, draft)) return;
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
    draftFor: (id) => drafts.find(({ ruleset }) => ruleset === id) ?? blankDraft(id),
  };
}
