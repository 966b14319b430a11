import type { Kind } from '#internal/engine';
import type { Path } from 'enfilade/engine';
import { use, useId, useState, type ComponentType, type ReactNode } from 'preact/compat';
import { GuideContext, isUnder, mistakesAt, type FieldProps } from './guide.ts';
import { Notes } from './Single.tsx';
import { showValue } from './wording.ts';

/** What a control with parts takes. */
export interface GroupProps<Name> extends FieldProps {
  readonly kind: Kind<Name>;
  /** Draws a part, which may have parts of its own. */
  readonly Part: ComponentType<FieldProps>;
}

/** Such a list is all in its group's summary, so the group starts folded. */
const isPlainList = (value: unknown): boolean =>
  Array.isArray(value) && value.length > 0 && value.every((each) => typeof each !== 'object');

/** Parts under one label. An optional group is drawn only once it is opened, since it may hold itself. */
export function Group(props: FieldProps & { whole?: boolean; children: ReactNode }): ReactNode {
  const { schema, label, path, required, value, startsOpen, whole = false, children } = props;
  const id = useId();
  const [open, setOpen] = useState(startsOpen || (value !== undefined && !isPlainList(value)));
  const mistakes = mistakesAt(use(GuideContext), path, whole || !(open || required));
  const notes = <Notes id={id} hint={schema.about} mistakes={mistakes} />;
  return required ? (
    <fieldset className="group" aria-describedby={id}>
      <legend>{label}</legend>
      {children}
      {notes}
    </fieldset>
  ) : (
    <details
      className="group"
      open={open || !!mistakes}
      onToggle={(toggle) =>
        toggle.target === toggle.currentTarget && setOpen(toggle.currentTarget.open)
      }
    >
      <summary>
        {label} {!open && <span className="about">{showValue(value)}</span>}
      </summary>
      {open && (
        <div role="group" aria-label={label} aria-describedby={id}>
          {children}
          {notes}
        </div>
      )}
    </details>
  );
}

/** Rare fields, folded away until they are wanted or one has a mistake. */
export function More(props: { label: string; paths: Path[]; children: ReactNode }): ReactNode {
  const { mistakes } = use(GuideContext);
  const wrong = props.paths.some((path) => mistakes.some((it) => isUnder(it.path, path)));
  return (
    <details className="group more" ref={(more) => void (wrong && more?.setAttribute('open', ''))}>
      <summary>{props.label}</summary>
      <div className="form">{props.children}</div>
    </details>
  );
}
