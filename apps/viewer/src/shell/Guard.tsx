import { messageOf } from 'enfilade/event-log';
import type { ReactNode } from 'preact/compat';
import { useErrorBoundary } from 'preact/hooks';

interface Props {
  readonly children: ReactNode;
  readonly instead: (trouble: string) => ReactNode;
}

/** A log whose chain is whole can still hold what no rule would write. That must not blank the page. */
export function Guard({ children, instead }: Props): ReactNode {
  const [error] = useErrorBoundary();
  return error === undefined ? children : instead(messageOf(error));
}
