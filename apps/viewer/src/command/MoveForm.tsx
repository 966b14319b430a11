import { FACINGS, impulseVessel } from 'enfilade/rulesets/impulse';
import { Defer, Round, spanVessel } from 'enfilade/rulesets/span';
import type { ReactNode } from 'react';
import { surfaceOf } from '../map/board.ts';
import { Choice, Entry, OrderButton } from './controls.tsx';
import { typedOr, type MovePlan } from './move-plan.ts';
import type { Ordering } from './use-ordering.ts';

interface Props {
  readonly ordering: Ordering;
  readonly plan: MovePlan;
}

function HelmForm({ ordering, plan }: Props): ReactNode {
  const { ship, draft, choose } = ordering;
  const { state } = ordering.branch.battle;
  const vessel = spanVessel(state, ship);
  const later = Math.min(vessel.initiative - 1, state.read(Round).count ?? Infinity);
  const { heading = vessel.heading, move = vessel.move, rating = later } = draft.choices;
  const defer = { order: Defer.id, data: { ship, to: typedOr(draft.choices.rating, later) } };
  return (
    <>
      <div className="fields">
        <Entry label="Heading" value={heading} onChange={(heading) => choose({ heading })} />
        <Entry label="Move" value={move} onChange={(move) => choose({ move })} />
      </div>
      <p className="hint">Or choose a place on the map. Ships move when the Round ends.</p>
      <div className="actions">
        <OrderButton ordering={ordering} order={plan} primary>
          Set the helm
        </OrderButton>
      </div>
      <h4>Act later</h4>
      <Entry
        label={`Rating, now ${vessel.initiative}`}
        value={rating}
        onChange={(rating) => choose({ rating })}
      />
      <div className="actions">
        <OrderButton ordering={ordering} order={defer}>
          Defer
        </OrderButton>
      </div>
    </>
  );
}

function HexForm({ ordering, plan }: Props): ReactNode {
  const { ship, draft, choose } = ordering;
  const unit = impulseVessel(ordering.branch.battle.state, ship);
  const { to = unit.at, facing = unit.facing } = draft.choices;
  return (
    <>
      <div className="fields">
        <Entry label="Hex" type="text" value={to} onChange={(to) => choose({ to })} />
        <Choice
          label="Facing"
          value={facing}
          options={FACINGS}
          onChange={(chosen) => choose({ facing: FACINGS.find((each) => each === chosen) })}
        />
      </div>
      <p className="hint">Or choose a hex on the map. Whether a move is legal is for you to say.</p>
      <div className="actions">
        <OrderButton ordering={ordering} order={plan} primary>
          Move the ship
        </OrderButton>
      </div>
    </>
  );
}

export function MoveForm(props: Props): ReactNode {
  return surfaceOf(props.ordering.branch.battle.state) === 'plane' ? (
    <HelmForm {...props} />
  ) : (
    <HexForm {...props} />
  );
}
