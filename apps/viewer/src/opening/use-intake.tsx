import { messageOf } from 'enfilade/event-log';
import { useRef, type ReactNode } from 'preact/compat';
import { filesIn } from './folders.ts';

/** The two ways in which a screen is given files. */
export interface Intake {
  /** Draw this anywhere. `browse` opens its dialog. */
  readonly picker: ReactNode;
  browse(): void;
  onDrop(drop: DragEvent): void;
}

/** Hands `take` the files that are chosen or dropped, and `fail` whatever goes wrong with them. */
export function useIntake(
  take: (files: readonly File[]) => Promise<void>,
  fail: (message: string) => void,
): Intake {
  const input = useRef<HTMLInputElement>(null);
  const hand = (files: Promise<File[]>): void =>
    void files.then(take).catch((error: unknown) => fail(messageOf(error)));
  const onPick = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    hand(Promise.resolve([...(currentTarget.files ?? [])]));
    // So that the same file can be chosen again.
    currentTarget.value = '';
  };
  return {
    picker: <input ref={input} type="file" multiple hidden onChange={onPick} />,
    browse: () => input.current?.click(),
    onDrop(drop) {
      drop.preventDefault();
      drop.stopPropagation();
      hand(filesIn(drop));
    },
  };
}
