import type { ReactNode } from 'preact/compat';
import { useStore } from '../browser/store.ts';
import { useVerdict } from '../worker/use-workers.ts';
import type { Origin } from './address.ts';
import { Bar } from './Bar.tsx';
import { Battlefield } from './Battlefield.tsx';
import { Branches } from './Branches.tsx';
import { Notice } from './Notice.tsx';
import type { Session } from './session.ts';
import { useBrowser } from './use-browser.ts';
import { differenceIn, Verification } from './Verification.tsx';

interface Props {
  readonly session: Session;
  readonly origin: Origin;
  /** A notice about some other file. */
  readonly children: ReactNode;
  onBrowse(): void;
}

/** A battle from a file, with its verdict and its branches. */
export function BattleScreen({ session, origin, children, onBrowse }: Props): ReactNode {
  const { opened } = session;
  useStore(session);
  useBrowser(session, origin);
  const reply = useVerdict(opened.unplayable ? undefined : opened.story.replay);
  const barred = opened.unplayable && `You cannot take command. ${opened.unplayable}`;

  return (
    <Battlefield session={session}>
      <Bar onBrowse={onBrowse}>
        <h1 title={opened.title}>{opened.title}</h1>
        <Verification opened={opened} reply={reply} />
        <span className="spacer" />
        <Branches session={session} />
      </Bar>
      {children}
      <Notice lines={[...opened.warnings, differenceIn(reply), barred]} />
    </Battlefield>
  );
}
