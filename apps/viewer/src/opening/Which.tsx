import type { ReactNode } from 'preact/compat';
import { takeFocus } from '../browser/focus.ts';
import { Button, IconButton } from '../shell/buttons.tsx';

/** Several battles that were dropped together. */
export interface FileChoice {
  readonly files: readonly File[];
  pick(file: File): void;
}

/** Asks which of them to open. */
export function Which({ files, pick, onClose }: FileChoice & { onClose(): void }): ReactNode {
  return (
    <section className="notice which" aria-labelledby="which">
      <div>
        <p id="which">Which of these do you want to open?</p>
        {files.map((file, at) => (
          <Button key={at} ref={at ? null : takeFocus} onClick={() => pick(file)}>
            {file.name}
          </Button>
        ))}
      </div>
      <IconButton icon="close" label="Open none" onClick={onClose} />
    </section>
  );
}
