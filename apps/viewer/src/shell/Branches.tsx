import type { ReactNode } from 'react';
import type { Branch } from '../command/branch.ts';
import { Icon, IconButton } from './Icon.tsx';
import type { Session } from './session.ts';

function download(file: string, { id, battle }: Branch): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([battle.save()], { type: 'application/jsonl' }));
  link.download = `${file.replace(/\.\w+$/, '')}-branch-${id}.jsonl`;
  link.click();
  URL.revokeObjectURL(link.href);
}

/** Taking command, and going between the original and its branches. */
export function Branches({ session }: { readonly session: Session }): ReactNode {
  const { branch, branches } = session.view;
  const { file, unplayable } = session.opened;
  const discard = (): void => {
    const isBare = !branch?.kept.tail;
    if (isBare || confirm('Discard this branch and its orders? The original stays as it is.'))
      session.discard();
  };
  return (
    <>
      {branches.length > 0 && (
        <select
          aria-label="Branch"
          value={branch?.id ?? ''}
          onChange={({ target }) => session.show(Number(target.value) || undefined)}
        >
          <option value="">The original</option>
          {branches.map(({ id, from }) => (
            <option key={id} value={id}>
              Branch {id}, from {from ? `command ${from}` : 'the setup'}
            </option>
          ))}
        </select>
      )}
      {branch ? (
        <>
          <button className="button" onClick={() => download(file, branch)}>
            <Icon name="download" /> Download
          </button>
          <IconButton icon="discard" label="Discard this branch" onClick={discard} />
        </>
      ) : (
        <button
          className="button primary"
          disabled={unplayable !== undefined}
          title={unplayable ?? 'Branch from this point, and play on'}
          onClick={() => session.takeCommand()}
        >
          Take command
        </button>
      )}
    </>
  );
}
