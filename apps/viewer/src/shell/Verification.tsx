import { counted } from 'enfilade/combat';
import type { ReactNode } from 'preact/compat';
import type { Opened } from '../opening/opened.ts';
import type { WorkerReply } from '../worker/messages.ts';
import { Icon, type IconName } from './Icon.tsx';

function badgeOf({ unplayable, flawed }: Opened, reply: WorkerReply): [IconName, string, string] {
  const { verdict, trouble = unplayable } = reply;
  if (trouble) return ['warning', 'Not verified', trouble];
  if (!verdict) return ['wait', 'Verifying', 'The rules are being run again over the log.'];
  if (verdict.status === 'differs') return ['warning', 'Differs', verdict.message];
  const same = `the same ${counted(verdict.events, 'event')} for its ${counted(verdict.commands, 'command')}`;
  return flawed
    ? [
        'warning',
        'Part verified',
        `The file is not whole. As far as it is, the rules give ${same}.`,
      ]
    : ['good', 'Verified', `The rules were run again over the log, and give ${same}.`];
}

export const differenceIn = ({ verdict }: WorkerReply): string | undefined =>
  verdict?.status === 'differs' ? `This log does not verify. ${verdict.message}` : undefined;

interface Props {
  readonly opened: Opened;
  readonly reply: WorkerReply;
}

/** Whether the original log verifies. It opens to say more. */
export function Verification({ opened, reply }: Props): ReactNode {
  const [icon, word, detail] = badgeOf(opened, reply);
  return (
    <>
      <button className={`verdict ${icon}`} popoverTarget="verdict">
        <Icon name={icon} />
        <span role="status">{word}</span>
      </button>
      <div id="verdict" popover="auto">
        <strong>{opened.file}</strong>
        {[detail, ...opened.notes].map((text, at) => (
          <p key={at}>{text}</p>
        ))}
      </div>
    </>
  );
}
