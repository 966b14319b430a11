import { useState, type ReactNode } from 'preact/compat';
import { download } from '../browser/download.ts';
import type { Branch } from '../command/branch.ts';
import { Players } from '../command/Players.tsx';
import { Select } from '../forms/controls.tsx';
import { Button, IconButton } from './buttons.tsx';
import { Icon } from './Icon.tsx';
import type { Session } from './session.ts';

/** Taking command, and going between the original and its branches. */
export function Branches({ session }: { readonly session: Session }): ReactNode {
  const { branch, branches } = session.view;
  const { file, unplayable, isNew = false } = session.opened;
  const stem = file.replace(/\.\w+$/, '');
  const fileFor = ({ id, side }: Branch): string =>
    `${stem}-branch-${id}${side === undefined ? '' : `-${side}`}.jsonl`;
  const [asking, ask] = useState(isNew && !branch);
  const offers = branches.map(({ id, from }) => ({
    value: id,
    label: `Branch ${id}, from ${from ? `command ${from}` : 'the setup'}`,
  }));
  const discard = (): void => {
    const isBare = !branch?.kept.tail;
    if (isBare || confirm('Discard this branch and its orders? The original stays as it is.'))
      session.discard();
  };
  return (
    <>
      {branches.length > 0 && (
        <Select
          aria-label="Branch"
          none="The original"
          offers={offers}
          value={branch?.id}
          onChange={(id) => session.show(id)}
        />
      )}
      {branch ? (
        <>
          <Button
            // Under the cover, the view is already that of the next player.
            disabled={branch.covered && branch.side !== undefined}
            title={
              branch.side === undefined
                ? 'The whole log'
                : `What ${branch.side} may see. The whole log comes at the end, or to the referee.`
            }
            onClick={() => download(fileFor(branch), branch.story.replay.save())}
          >
            <Icon name="download" /> <span className="spared">Download</span>
          </Button>
          <IconButton icon="discard" label="Discard this branch" onClick={discard} />
        </>
      ) : (
        <Button
          disabled={unplayable !== undefined}
          title={unplayable ?? 'Branch from this point, as the referee'}
          onClick={() => session.takeCommand()}
        >
          Take command
        </Button>
      )}
      <Button
        primary={!branch}
        disabled={unplayable !== undefined}
        title={unplayable ?? 'Play from this point, against the computer or a friend'}
        onClick={() => ask(true)}
      >
        {branch ? 'Players' : 'Play a game'}
      </Button>
      {asking && <Players session={session} onClose={() => ask(false)} />}
    </>
  );
}
