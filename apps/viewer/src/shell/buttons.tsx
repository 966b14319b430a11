// None of these submits a form that it stands in, as a bare `button` would.
import { capitalised } from 'enfilade/combat';
import type { ButtonHTMLAttributes, ReactNode } from 'preact/compat';
import { Icon, type IconName } from './Icon.tsx';

type Props = ButtonHTMLAttributes<HTMLButtonElement>;

export function Button({ primary, ...rest }: Props & { readonly primary?: boolean }): ReactNode {
  return <button type="button" className={primary ? 'button primary' : 'button'} {...rest} />;
}

/** A button that looks like a link. */
export const LinkButton = (props: Props): ReactNode => <Button className="link" {...props} />;

type IconProps = Props & { readonly icon: IconName; readonly label: string };

export function IconButton({ icon, label, className = '', ...rest }: IconProps): ReactNode {
  return (
    <Button className={`button square ${className}`} title={label} aria-label={label} {...rest}>
      <Icon name={icon} />
    </Button>
  );
}

type UndoProps = { readonly way: 'undo' | 'redo'; readonly step: (() => unknown) | undefined };

/** The button for undo or for redo. It keeps the focus while there is no step to take. */
export function UndoButton({ way, step }: UndoProps): ReactNode {
  return <IconButton icon={way} label={capitalised(way)} aria-disabled={!step} onClick={step} />;
}
