import type { ReactNode } from 'preact/compat';
import { IconButton } from './buttons.tsx';
import { Icon } from './Icon.tsx';

interface Props {
  readonly lines: readonly (string | undefined)[];
  readonly bad?: boolean;
  /** What can be done about it. */
  readonly children?: ReactNode;
  readonly onClose?: () => void;
}

/** Something that the user should know. With no lines, it is not there. */
export function Notice({ lines, bad, children, onClose }: Props): ReactNode {
  const said = lines.filter(Boolean);
  if (!said.length) return null;
  return (
    <div className={bad ? 'notice bad' : 'notice'} role="alert">
      <Icon name="warning" />
      <div tabIndex={0}>
        {said.map((line, at) => (
          <p key={at}>{line}</p>
        ))}
        {children}
      </div>
      {onClose && <IconButton icon="close" label="Dismiss" onClick={onClose} />}
    </div>
  );
}
