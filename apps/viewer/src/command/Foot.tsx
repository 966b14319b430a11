import { kindIn } from '#internal/engine';
import { isOver } from 'enfilade/combat';
import { useId, useMemo, useState, type ReactNode } from 'preact/compat';
import { Checkbox, Select } from '../forms/controls.tsx';
import { labelOf } from '../forms/wording.ts';
import { LinkButton, UndoButton } from '../shell/buttons.tsx';
import type { Session } from '../shell/session.ts';
import type { Branch } from './branch.ts';
import { useObjection } from './OrderFrame.tsx';
import type { OrderKind } from './kinds.ts';
import { candidates } from './offers.ts';
import { seatName } from './own-seat.ts';
import { ReadyButtons } from './ReadyButtons.tsx';
import { UnsentList } from './Unsent.tsx';
import type { Ordering } from './use-ordering.ts';

/** The referee's buttons that move the clock, by one tick or by several. */
function Advance({ ordering, kind }: { ordering: Ordering; kind: OrderKind }): ReactNode {
  const { seat } = ordering;
  const id = useId();
  const [count, setCount] = useState(1);
  const field = Object.keys(kind.fields).find((name) => kindIn(kind.fields[name], 'number'));
  const counts = useMemo(
    () => (field ? candidates(seat.view, { order: kind.id, field }).map(Number) : []),
    [seat, kind.id],
  );
  const data = field !== undefined && count > 1 ? { [field]: count } : {};
  const reason = useObjection(ordering, kind, data)?.reason;
  const unit = field === undefined ? '' : labelOf(field, kind.fields[field]);
  const offers = [...new Set([1, count, ...counts])]
    .sort((one, other) => one - other)
    .map((value) => ({ value, label: `× ${value}` }));
  return (
    <>
      <button
        className="button end"
        aria-disabled={reason !== undefined}
        aria-describedby={reason && id}
        onClick={() => reason === undefined && void ordering.send(kind, data)}
      >
        {kind.label}
      </button>
      {counts.length > 0 && (
        <Select
          aria-label={`${unit} at once`}
          title={`${unit} at once`}
          offers={offers}
          value={count}
          onChange={setCount}
        />
      )}
      {reason && (
        <p className="reason" id={id}>
          {reason}
        </p>
      )}
    </>
  );
}

/** Who throws the dice and who makes the choices. The log records both. */
function DiceAndChoices({ session, branch }: { session: Session; branch: Branch }): ReactNode {
  const { dice, ask } = branch.battle.terms;
  const choices = branch.battle.rulebook.purposes('choices');
  return (
    <div className="terms">
      <Checkbox
        checked={dice.table !== undefined}
        onChange={(on) => session.change((it) => it.amend({ table: on ? 'all' : [] }))}
      >
        My own dice
      </Checkbox>
      {choices.length > 0 && (
        <Checkbox
          checked={ask !== undefined}
          onChange={(on) => session.change((it) => it.amend({ ask: on ? choices : [] }))}
        >
          Ask for choices
        </Checkbox>
      )}
    </div>
  );
}

/** The controls that are shown under every form. */
export function Foot({ session, ordering }: { session: Session; ordering: Ordering }): ReactNode {
  const { branch } = session.view;
  const { view, powers } = ordering.seat;
  const ending = isOver(view.state) ? undefined : ordering.kinds.find(({ ends }) => ends);
  return (
    <footer className="orders">
      {powers.takeBack && (
        <LinkButton onClick={() => void powers.takeBack?.()}>Take back the last roll</LinkButton>
      )}
      {ending && !ordering.warning && <UnsentList ordering={ordering} />}
      {view.sender === undefined ? (
        <div className="actions">
          {ending && <Advance ordering={ordering} kind={ending} />}
          <UndoButton way="undo" step={powers.undo} />
          {/* A server has no redo. */}
          {branch && <UndoButton way="redo" step={powers.redo} />}
        </div>
      ) : (
        ending && (
          <ReadyButtons key={seatName(view)} ordering={ordering} kind={ending} side={view.sender} />
        )
      )}
      {branch && ending && <DiceAndChoices session={session} branch={branch} />}
    </footer>
  );
}
