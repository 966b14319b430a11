import { vesselOf, Vessels } from 'enfilade/combat';
import { Ew } from 'enfilade/mechanics/electronic-warfare';
import { Advance } from 'enfilade/rulesets/impulse';
import { EndRound } from 'enfilade/rulesets/span';
import type { ReactNode } from 'react';
import { IconButton } from '../shell/Icon.tsx';
import type { Session } from '../shell/session.ts';
import type { Branch } from './branch.ts';
import { Choice, OrderButton } from './controls.tsx';
import { EcmForm } from './EcmForm.tsx';
import { FireForm } from './FireForm.tsx';
import { MoveForm } from './MoveForm.tsx';
import { RollPrompt } from './RollPrompt.tsx';
import type { Ordering } from './use-ordering.ts';

const TABS = [
  ['fire', 'Fire'],
  ['move', 'Move'],
  ['ecm', 'ECM'],
] as const;

function Forms({ session, ordering }: { session: Session; ordering: Ordering }): ReactNode {
  const { branch, ship, draft, fire, move } = ordering;
  const { state, rulebook } = branch.battle;
  const named = (id: string): string => {
    const { side, destroyed } = vesselOf(state, id);
    return `${id} (${destroyed ? 'destroyed' : side})`;
  };
  return (
    <>
      <Choice
        label="Ship"
        value={ship}
        options={state.read(Vessels).map(({ id }) => id)}
        named={named}
        onChange={(id) => session.choose(id)}
      />
      <div className="segments" role="group" aria-label="Kind of order">
        {TABS.filter(([tab]) => tab !== 'ecm' || rulebook.orders.has(Ew.id)).map(([tab, name]) => (
          <button
            key={tab}
            aria-pressed={draft.tab === tab}
            onClick={() => ordering.change({ tab })}
          >
            {name}
          </button>
        ))}
      </div>
      {fire && <FireForm ordering={ordering} plan={fire} />}
      {!fire && draft.tab === 'fire' && (
        <p className="reason">There is no other ship to fire at.</p>
      )}
      {move && <MoveForm ordering={ordering} plan={move} />}
      {draft.tab === 'ecm' && <EcmForm ordering={ordering} />}
      {branch.trouble && (
        <p className="reason bad" role="alert">
          {branch.trouble}
        </p>
      )}
    </>
  );
}

interface Props {
  readonly session: Session;
  readonly branch: Branch;
  readonly ordering: Ordering | undefined;
}

/** Where the player gives the next order of a branch. */
export function Orders({ session, branch, ordering }: Props): ReactNode {
  const { battle, waiting, trouble } = branch;
  if (!ordering) {
    return (
      <div className="scroller orders">
        <p>You are looking at an earlier point. Orders go at the end of a branch.</p>
        <div className="actions">
          <button className="button primary" onClick={() => session.seek(Infinity)}>
            Go to the end
          </button>
          <button className="button" onClick={() => session.takeCommand()}>
            Branch again here
          </button>
        </div>
      </div>
    );
  }
  if (waiting) {
    return (
      <div className="scroller orders">
        <RollPrompt session={session} waiting={waiting} trouble={trouble} />
      </div>
    );
  }
  const [ending, called] = battle.rulebook.orders.has(EndRound.id)
    ? [EndRound, 'Round']
    : [Advance, 'impulse'];
  return (
    <>
      <div className="scroller orders">
        <Forms session={session} ordering={ordering} />
      </div>
      <footer className="orders">
        <div className="segments" role="group" aria-label="Dice">
          {[false, true].map((own) => (
            <button
              key={`${own}`}
              aria-pressed={session.view.ownDice === own}
              onClick={() => session.rollOwnDice(own)}
            >
              {own ? 'My own dice' : "The page's dice"}
            </button>
          ))}
        </div>
        <div className="actions">
          <OrderButton ordering={ordering} order={{ order: ending.id, data: {} }}>
            End the {called}
          </OrderButton>
          <IconButton
            icon="undo"
            label="Undo"
            disabled={!battle.canUndo}
            onClick={() => session.play((branch) => branch.reverse('undo'))}
          />
          <IconButton
            icon="redo"
            label="Redo"
            disabled={!battle.canRedo}
            onClick={() => session.play((branch) => branch.reverse('redo'))}
          />
        </div>
      </footer>
    </>
  );
}
