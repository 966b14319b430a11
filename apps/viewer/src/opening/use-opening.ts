import { messageOf } from 'enfilade/event-log';
import { useEffect, useRef, useState } from 'preact/compat';
import { useWindowEvent } from '../browser/use-window-event.ts';
import { BranchStore } from '../command/branch-store.ts';
import { originIn, placeIn, showAddress, type Origin } from '../shell/address.ts';
import { Session } from '../shell/session.ts';
import { battlesAmong, sourceOf } from './dropped.ts';
import { embeddedSource } from './embedded.ts';
import { enterGame } from './enter-game.ts';
import { exampleSource } from './examples.ts';
import { resume } from './left-off.ts';
import { opening, type Opened } from './opened.ts';
import { orAsBefore, recall, remember } from './recent.ts';
import type { Source } from './source.ts';
import { troubleWith } from './trouble.ts';
import { useIntake, type Intake } from './use-intake.tsx';
import type { FileChoice } from './Which.tsx';

/** Milliseconds of indexing between repaints. */
const BUSY_MS = 80;

const NO_BATTLE = 'None of these files is a log, or a scenario with "rules:". Drop one with them.';

const LEAVE =
  'This browser has not kept your orders. Leave, and lose them? Or cancel, and download the branch.';

export interface OpeningStatus {
  readonly shown?:
    { readonly session: Session; readonly origin: Origin; readonly key: number } | undefined;
  /** The share of a log that has been read, while one is being opened. */
  readonly progress?: number | undefined;
  /** What is wrong with the file last tried. The battle that was open stays so. */
  readonly trouble: readonly string[];
  readonly choice?: FileChoice | undefined;
}

async function sourceAt(origin: Origin): Promise<Source | undefined> {
  const { play, example = play, file, start, build } = origin;
  if (example !== undefined) return exampleSource(example);
  if (file !== undefined) return recall(file);
  return (start ?? build) === undefined ? embeddedSource() : undefined;
}

/** Opens what the address names, and any files that are given. A later request cancels an earlier one. */
export function useOpening(): OpeningStatus & {
  readonly intake: Intake;
  open(files: readonly File[]): Promise<void>;
  /** Opens a battle that has just been set up. */
  play(source: Source): void;
  dismiss(): void;
} {
  const [status, setStatus] = useState<OpeningStatus>({ progress: 0, trouble: [] });
  const now = useRef({ request: 0, shown: status.shown });
  const report = (news: Partial<OpeningStatus>): void =>
    setStatus({ shown: now.current.shown, trouble: [], ...news });

  async function read(source: Source, request: number): Promise<Opened | undefined> {
    const steps = opening(source);
    for (let pausedAt = performance.now(); now.current.request === request;) {
      const step = steps.next();
      if (step.done) return step.value;
      if (performance.now() - pausedAt < BUSY_MS) continue;
      report({ progress: step.value });
      await new Promise((wake) => setTimeout(wake));
      pausedAt = performance.now();
    }
    return undefined;
  }

  /**
   * Without `origin`, the source was dropped, and the address is yet to name it.
   * With `resumes`, an address that names no place leads to where the battle was left.
   */
  async function show(
    fetch: (nameFile: (file: string) => void) => Promise<Source | undefined>,
    origin?: Origin,
    { isNew = false, resumes = false } = {},
  ): Promise<void> {
    const { shown } = now.current;
    if (shown?.session.hasUnsavedWork && !confirm(LEAVE)) {
      return history.replaceState(
        null,
        '',
        showAddress({ ...shown.origin, ...shown.session.place }),
      );
    }
    const request = ++now.current.request;
    let file: string | undefined;
    let trouble: string[] = [];
    try {
      const source = await fetch((name) => (file = name));
      file = source?.file;
      const opened = source && (await read(source, request));
      const head = opened?.story.replay.log.head ?? '';
      if (source && opened && !origin && !(await remember(head, source))) {
        trouble = [
          'This browser will not keep the file, so after a reload you must open it again.',
        ];
      }
      if (now.current.request !== request) return;
      // A file that the address names already opens at the moment that it names.
      const isNamed = originIn(location.hash).file === head;
      if (!origin && !isNamed) history.pushState(null, '', showAddress({ file: head }));
      const session = opened && new Session({ ...opened, isNew }, new BranchStore(head));
      const place = placeIn(location.hash);
      const isBare = Object.values(place).every((part) => part === undefined);
      if (session) resume(session, resumes && isBare ? undefined : place);
      if (session && origin?.play && isBare) enterGame(session, origin.play);
      if (session?.view.branch && resumes)
        history.replaceState(null, '', showAddress({ ...origin, ...session.place }));
      now.current.shown = session && { session, origin: origin ?? { file: head }, key: request };
    } catch (error) {
      if (now.current.request !== request) return;
      if (origin) now.current.shown = undefined;
      trouble = file === undefined ? [messageOf(error)] : troubleWith(file, error);
    }
    report({ trouble });
  }

  function follow(link?: Event): void {
    const [origin, { shown }] = [originIn(location.hash), now.current];
    if (shown && showAddress(shown.origin) === showAddress(origin))
      shown.session.go(placeIn(location.hash));
    else void show(() => sourceAt(origin), origin, { resumes: !!link || !!origin.play });
  }
  useEffect(() => follow(), []);
  useWindowEvent('hashchange', follow);

  async function open(files: readonly File[]): Promise<void> {
    const pick = (main: File): void =>
      void show(async (nameFile) => {
        nameFile(main.name);
        return orAsBefore(await sourceOf(main, files));
      });
    const battles = files.length > 1 ? await battlesAmong(files) : files;
    const [first, second] = battles;
    if (second) report({ choice: { files: battles, pick } });
    else if (first) pick(first);
    else if (files.length) throw new Error(NO_BATTLE);
  }

  return {
    ...status,
    intake: useIntake(open, (message) => report({ trouble: [message] })),
    open,
    play: (source) => void show(async () => source, undefined, { isNew: true }),
    dismiss: () => setStatus({ ...status, trouble: [], choice: undefined }),
  };
}
