import { isOver, playerOf, Readiness } from 'enfilade/combat';
import { useId, type ReactNode } from 'preact/compat';
import { usePhone } from '../browser/use-phone.ts';
import { Select } from '../forms/controls.tsx';
import { Button } from '../shell/buttons.tsx';
import type { Session } from '../shell/session.ts';
import { AttackForm } from './AttackForm.tsx';
import { seatName } from './own-seat.ts';
import { Crew, Loan } from './Crew.tsx';
import { Foot } from './Foot.tsx';
import { KindPicker } from './KindPicker.tsx';
import { shipOffers } from './offers.ts';
import { OrderForm } from './OrderForm.tsx';
import { Prompt } from './Prompt.tsx';
import type { PageSeat } from './seat.ts';
import { Turn } from './Turn.tsx';
import { TooLateWarning } from './Unsent.tsx';
import { ONCE, useHeldFocus } from './use-focus.ts';
import type { Ordering } from './use-ordering.ts';

interface FormProps {
  readonly ordering: Ordering;
}

/** Which ship, and which kind of order. */
function Heading({ ordering }: FormProps): ReactNode {
  const { seat, fleet, vessel } = ordering;
  const { state } = seat.view;
  const id = useId();
  const goesOn = !isOver(state);
  if (!goesOn && seat.view.sender !== undefined) return null;
  const isOwn = vessel && (seat.view.playedBy ?? playerOf(vessel)) === playerOf(vessel);
  const readiness = goesOn && isOwn && state.ask(Readiness, vessel).join('; ');
  return (
    <div className="orders heading">
      <div className="field inline">
        <label htmlFor={id}>Ship</label>
        <Select
          id={id}
          offers={shipOffers(state, fleet)}
          value={vessel?.id}
          onChange={ordering.selectShip}
        />
        {readiness && <p className="reason">It may {readiness}.</p>}
      </div>
      <Loan ordering={ordering} />
      <KindPicker ordering={ordering} />
    </div>
  );
}

function Form({ ordering }: FormProps): ReactNode {
  const { kind, vessel, plan, seat } = ordering;
  const { state, sender } = seat.view;
  const hint = (text: string | undefined): ReactNode => (
    <div className="scroller orders">
      <p className="hint">{text}</p>
    </div>
  );
  if (isOver(state) && sender !== undefined)
    return hint('The battle is over. Its whole log comes once the referee has closed it.');
  if (isOver(state) && kind.common)
    return hint('The battle is over, and the narration now tells all of it.');
  if (ordering.warning) return <TooLateWarning ordering={ordering} warning={ordering.warning} />;
  if (!kind.isAttack) return <OrderForm ordering={ordering} />;
  if (vessel && plan) return <AttackForm {...{ ordering, vessel, plan }} />;
  return hint(vessel && 'No enemy is in sight.');
}

interface Props {
  readonly session: Session;
  readonly seat: PageSeat;
  readonly ordering: Ordering | undefined;
}

function Earlier({ session, seat }: Props): ReactNode {
  return (
    <>
      <p>You are looking at an earlier point. Orders go at the end.</p>
      <div className="actions">
        <Button primary onClick={() => session.seek(Infinity)}>
          Go to the end
        </Button>
        {session.view.branch && seat.view.sender === undefined && (
          <Button onClick={() => session.takeCommand()}>Branch again here</Button>
        )}
      </div>
    </>
  );
}

/** The panel in which the player gives the next order or answer. */
export function Orders(props: Props): ReactNode {
  const { session, seat, ordering } = props;
  const { position, story } = session.view;
  const waiting = position === story.index.length ? seat.view.waiting() : undefined;
  const name = seat.watches ? undefined : seatName(seat.view);
  const panel = useHeldFocus(name && `${session.view.branch?.id} ${name}`);
  const isPhone = usePhone();
  return (
    <div className={seat.watches ? 'command watching' : 'command'} ref={panel} {...ONCE}>
      {!isPhone && <Turn session={session} seat={seat} />}
      <Crew view={seat.view} />
      {ordering ? (
        <>
          <Heading ordering={ordering} />
          <Form ordering={ordering} />
          <Foot session={session} ordering={ordering} />
        </>
      ) : (
        <div className="scroller orders">
          {seat.watches ? (
            <p>{seat.watches}</p>
          ) : waiting ? (
            <Prompt seat={seat} waiting={waiting} />
          ) : (
            <Earlier {...props} />
          )}
        </div>
      )}
    </div>
  );
}
