import { SheetOptions, Vessels, whoseMove, type SheetOption, type Vessel } from 'enfilade/combat';
import type { ChoiceRequest, Failure, RollRequest, Waiting } from 'enfilade/engine';
import { useRef, useState, type ReactNode } from 'preact/compat';
import { textInWords } from '../forms/wording.ts';
import { Sheet } from '../sheets/Sheet.tsx';
import { Button } from '../shell/buttons.tsx';
import { lossesIn } from '../story/losses.ts';
import { namesOf, ownQuestion } from './own-seat.ts';
import { answerTheRest, type PageSeat } from './seat.ts';

interface Props {
  readonly seat: PageSeat;
  readonly waiting: Waiting;
}

interface Asking extends Props {
  readonly children: ReactNode;
  act(work: () => Promise<Failure | undefined>): void;
}

function Roll({ seat, waiting, roll, act, children }: Asking & { roll: RollRequest }): ReactNode {
  const [typed, setTyped] = useState('');
  const input = useRef<HTMLInputElement>(null);
  const thrown = waiting.rolls.filter(({ from }) => from === 'table');
  return (
    <form
      className="prompt"
      noValidate
      // Whichever button is pressed, the next total that is typed goes in the box.
      onClick={() => input.current?.focus()}
      onSubmit={(submit) => {
        submit.preventDefault();
        if (typed) act(() => seat.answer(Number(typed)));
        setTyped('');
      }}
    >
      <label className="field">
        <strong aria-live="polite">{waiting.message}</strong>
        <span>
          Total, from {roll.min} to {roll.max}
        </span>
        <input
          ref={input}
          data-wanted
          type="number"
          min={roll.min}
          max={roll.max}
          value={typed}
          onChange={({ currentTarget }) => setTyped(currentTarget.value)}
        />
      </label>
      <div className="actions">
        <button className="button primary" data-repeats>
          Enter
        </button>
        <Button onClick={() => act(() => answerTheRest(seat))}>Roll the rest for me</Button>
      </div>
      {children}
      {thrown.length > 0 && (
        <p className="roll">
          So far{' '}
          {thrown.map(({ total, purpose }, at) => (
            <b key={at} className="die" title={purpose}>
              {total}
            </b>
          ))}
        </p>
      )}
    </form>
  );
}

/** Of the ships of the side that is asked, the one that the command named last. */
function shipAsked({ asks, state, events, data }: Waiting): Vessel | undefined {
  const own = state.read(Vessels).filter(({ side }) => side === asks.side);
  const named = [data, ...events.map((event) => event.data)].flatMap(({ target, ship }) => [
    target,
    ship,
  ]);
  const id = named.findLast((each) => own.some((ship) => ship.id === each));
  return own.find((ship) => ship.id === id) ?? own[0];
}

function Choice({ choice, ...asking }: Asking & { choice: ChoiceRequest }): ReactNode {
  const { seat, waiting, act, children } = asking;
  const { get, read } = waiting.state;
  const optionsOn = (vessel: Vessel): readonly SheetOption[] =>
    get(SheetOptions, { choice, vessel });
  const vessel = read(Vessels).find((each) => optionsOn(each).length) ?? shipAsked(waiting);
  const crossed = lossesIn(seat.view, waiting.events);
  const pick = (option: ChoiceRequest['default']): void => act(() => seat.answer(option));
  return (
    <div className="prompt">
      <strong aria-live="polite">Choose {choice.label}.</strong>
      <div className="actions" role="group" aria-label="Options">
        {choice.options.map((option, at) => (
          <Button
            key={at}
            primary={option === choice.default}
            data-wanted={option === choice.default || undefined}
            onClick={() => pick(option)}
          >
            {option}
          </Button>
        ))}
      </div>
      <Button onClick={() => act(() => answerTheRest(seat))}>Choose the rest for me</Button>
      {children}
      {vessel && (
        <Sheet
          state={waiting.state}
          vessel={vessel}
          crossed={crossed}
          offer={{ options: optionsOn(vessel), onPick: pick }}
        />
      )}
    </div>
  );
}

/** The roll or the choice that a command has stopped for. */
export function Prompt({ seat, waiting }: Props): ReactNode {
  const [trouble, setTrouble] = useState<string>();
  const { roll, choice } = ownQuestion(seat.view) ?? {};
  const { takeBack, cancel } = seat.powers;
  const act: Asking['act'] = (work) =>
    void work().then((failure) =>
      setTrouble(failure?.status === 'invalid' ? failure.problems[0]?.message : failure?.message),
    );
  const children = (
    <>
      {trouble && (
        <p className="reason bad" role="alert">
          {textInWords({ takes: [] }, trouble)}
        </p>
      )}
      <div className="actions">
        {takeBack && <Button onClick={() => void takeBack()}>Take back the last</Button>}
        {cancel && <Button onClick={() => void cancel()}>Cancel the order</Button>}
      </div>
    </>
  );
  const asking = { seat, waiting, act, children };
  if (roll) return <Roll {...asking} roll={roll} />;
  if (choice) return <Choice {...asking} choice={choice} />;
  return (
    <p>The battle waits for an answer from {namesOf(whoseMove(seat.view)) || 'the referee'}.</p>
  );
}
