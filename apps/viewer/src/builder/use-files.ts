import { capitalised, listed } from 'enfilade/combat';
import type { Data } from 'enfilade/engine';
import { useState } from 'preact/compat';
import { inWords } from '../forms/wording.ts';
import { battlesAmong, contentOf, isYaml, readerOf } from '../opening/dropped.ts';
import { troubleWith } from '../opening/trouble.ts';
import { useIntake, type Intake } from '../opening/use-intake.tsx';
import { rulesets, type BattleDraft, type Drafting } from './draft.ts';
import { draftOf, needsOf, shipsIn, type Found, type Needs } from './reading.ts';

/** What came of the files last given. */
export interface News {
  readonly lines: readonly string[];
  readonly bad?: boolean;
  /** The way to mend it. */
  readonly offer?: { readonly label: string; accept(): void } | undefined;
}

interface Taking extends Intake {
  readonly news: News;
  dismiss(): void;
}

/** Takes files into the draft: a scenario in its place, or the ships of ship files. `onOpen` gets any log. */
export function useFiles(
  { draft, draftFor, change }: Drafting,
  add: (ships: readonly Data[], to: BattleDraft) => void,
  onOpen: (files: readonly File[]) => Promise<void>,
): Taking {
  const [{ needs, ...news }, tell] = useState<News & { needs?: Needs | undefined }>({ lines: [] });
  const dismiss = (): void => tell({ lines: [] });

  async function edit(file: File, all: readonly File[]): Promise<void> {
    try {
      const { draft: opened, lost } = draftOf(await contentOf(file), await readerOf(all));
      const replaces = draftFor(opened.ruleset).ships.length > 0;
      change(opened);
      const lines = [
        lost.length ? `${file.name} is open, without ${listed(lost)}.` : '',
        replaces ? `${file.name} takes the place of your draft. Undo brings that back.` : '',
      ];
      tell({ lines });
    } catch (error) {
      tell({ lines: troubleWith(file.name, error), bad: true });
    }
  }

  async function take(files: readonly File[]): Promise<void> {
    const [battle, another] = await battlesAmong(files);
    if (battle) return another || !isYaml(battle) ? onOpen(files) : edit(battle, files);
    const [contents, readFile] = [await Promise.all(files.map(contentOf)), await readerOf(files)];
    const read = (under: BattleDraft): Found => shipsIn(contents, readFile, under);
    const { ships, trouble } = read(draft);
    if (!trouble.length) {
      add(ships, draft);
      return dismiss();
    }
    const ids = new Set([draft.ruleset, ...rulesets().map(({ id }) => id)]);
    const tries = [...ids].map((id) => needsOf(read, draftFor(id)));
    const needs = tries.find((each) => !each.trouble.length);
    if (needs) return tell({ lines: ['These ships need rules that the draft lacks.'], needs });
    add(ships, draft);
    tell({ lines: tries[0]?.trouble ?? trouble, bad: true });
  }

  function offerOf({ ruleset, added, ships }: Needs): News['offer'] {
    const steps = [
      ruleset === draft.ruleset ? '' : `switch to ${inWords(ruleset)}`,
      added.length ? `tick ${listed(added.map(inWords))}` : '',
    ];
    const label = [...steps.filter(Boolean), 'add the ships'].join(', then ');
    const accept = (): void => {
      const to = draftFor(ruleset);
      add(ships, { ...to, added: [...new Set([...to.added, ...added])] });
      dismiss();
    };
    return { label: capitalised(label), accept };
  }

  const intake = useIntake(take, (message) => tell({ lines: [message], bad: true }));
  return { ...intake, news: { ...news, offer: needs && offerOf(needs) }, dismiss };
}
