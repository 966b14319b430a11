import type { ReactNode } from 'preact/compat';
import { Builder } from '../builder/Builder.tsx';
import { Homebrew } from '../opening/Homebrew.tsx';
import { useOpening } from '../opening/use-opening.ts';
import { Welcome } from '../opening/Welcome.tsx';
import { Which } from '../opening/Which.tsx';
import { originIn } from './address.ts';
import { Bar } from './Bar.tsx';
import { BattleScreen } from './BattleScreen.tsx';
import { Guard } from './Guard.tsx';
import { Notice } from './Notice.tsx';

/** The whole page, which takes a file dropped anywhere on it. */
export function App(): ReactNode {
  const { shown, progress, trouble, choice, intake, open, play, dismiss } = useOpening();
  const { picker, browse, onDrop } = intake;
  const which = choice && <Which {...choice} onClose={dismiss} />;
  const withoutBattle = (lines: readonly string[]): ReactNode => (
    <>
      <Bar onBrowse={browse} />
      {which}
      {progress === undefined ? (
        <Welcome trouble={lines} onBrowse={browse} />
      ) : (
        <main className="welcome">
          <h1>Reading the log</h1>
          <progress aria-label="Read so far" value={progress} />
        </main>
      )}
    </>
  );

  return (
    <div className="app" onDragOver={(drag) => drag.preventDefault()} onDrop={onDrop}>
      {picker}
      {shown && progress === undefined ? (
        <Guard
          key={shown.key}
          instead={(why) =>
            withoutBattle([
              ...trouble,
              `${shown.session.opened.file} cannot be shown: ${why}. Check it with "enfilade verify".`,
            ])
          }
        >
          <BattleScreen session={shown.session} origin={shown.origin} onBrowse={browse}>
            <Notice
              lines={[
                ...trouble,
                trouble[0] &&
                  `${shown.session.opened.file} is still open, and the badge is about that file.`,
              ]}
              bad
              onClose={dismiss}
            />
            {which}
          </BattleScreen>
        </Guard>
      ) : progress === undefined && originIn(location.hash).build !== undefined ? (
        <Guard instead={(why) => withoutBattle([`The draft cannot be shown: ${why}.`])}>
          <Builder onOpen={open} onPlay={play}>
            <Notice lines={trouble} bad onClose={dismiss} />
            {which}
          </Builder>
        </Guard>
      ) : (
        withoutBattle(trouble)
      )}
      <Homebrew />
    </div>
  );
}
