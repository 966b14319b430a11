import { messageOf } from 'enfilade/event-log';
import { Component, type ReactNode } from 'preact/compat';

interface Props {
  readonly children: ReactNode;
  readonly instead: (trouble: string) => ReactNode;
}

/** A log whose chain is whole can still hold what no rule would write. That must not blank the page. */
export class Guard extends Component<Props, { trouble?: string }> {
  override state: { trouble?: string } = {};

  static override getDerivedStateFromError(error: unknown): { trouble: string } {
    return { trouble: messageOf(error) };
  }

  override render(): ReactNode {
    const { trouble } = this.state;
    return trouble === undefined ? this.props.children : this.props.instead(trouble);
  }
}
