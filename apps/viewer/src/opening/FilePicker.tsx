import type { ReactNode, Ref } from 'preact/compat';

interface Props {
  /** A click on it opens the browser's dialog. */
  readonly ref: Ref<HTMLInputElement>;
  readonly onPick: (files: File[]) => void;
}

/** It is emptied after each choice, so that the same file can be chosen again. */
export function FilePicker({ ref, onPick }: Props): ReactNode {
  return (
    <input
      ref={ref}
      type="file"
      multiple
      hidden
      onChange={({ currentTarget }) => {
        onPick([...(currentTarget.files ?? [])]);
        currentTarget.value = '';
      }}
    />
  );
}
