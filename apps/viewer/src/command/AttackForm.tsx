import {
  counted,
  isPresent,
  listed,
  nameOf,
  showSighting,
  sightingOf,
  strengthOf,
  Vessels,
  vesselOf,
  type Vessel,
} from 'enfilade/combat';
import { byId, type Data } from 'enfilade/engine';
import { useId, useMemo, type ReactNode } from 'preact/compat';
import { Select } from '../forms/controls.tsx';
import { withField } from '../forms/values.ts';
import { showValue, textInWords } from '../forms/wording.ts';
import { weaponRows } from '../sheets/sheet.ts';
import { Button, IconButton, LinkButton } from '../shell/buttons.tsx';
import {
  nextToFire,
  otherTarget,
  withAttack,
  type Attack,
  type AttackPlan,
  type Salvo,
} from './attack.ts';
import { OrderFrame, useObjection } from './OrderFrame.tsx';
import { AttackOptions } from './AttackOptions.tsx';
import { shipOffers } from './offers.ts';
import { PickOnSheet, usePickedFields } from './PickOnSheet.tsx';
import type { Ordering } from './use-ordering.ts';

interface Props {
  readonly ordering: Ordering;
  readonly vessel: Vessel;
  readonly plan: AttackPlan;
}

/** Enemies by side, and after them the ship's friends. */
function Target({ ordering, vessel, plan }: Props): ReactNode {
  const { state } = ordering.seat.view;
  const id = useId();
  const isFriend = ({ side }: Vessel): number => Number(side === vessel.side);
  const ships = state
    .read(Vessels)
    .filter((each) => each.id === plan.target || (each.id !== vessel.id && isPresent(each)))
    .sort((one, other) => isFriend(one) - isFriend(other));
  const offers = shipOffers(state, ships, vessel).map((offer) =>
    offer.group === vessel.side ? { ...offer, group: `${vessel.side}, its own side` } : offer,
  );
  const target = byId(ships, plan.target);
  const { left, of } = target ? strengthOf(state, target) : { left: 0, of: 0 };
  return (
    <div className="field inline">
      <label htmlFor={id}>Target</label>
      <Select id={id} offers={offers} value={plan.target} onChange={ordering.aimAt} />
      {target && (
        <p className="reason">
          <b>{showSighting(sightingOf(state, { firer: vessel, target }))}.</b> Side {target.side},
          with {left} of {of} strength left.
        </p>
      )}
    </div>
  );
}

/** Why weapons are barred, each reason once. */
const reasonsIn = ({ weapons }: AttackPlan): string[] => [
  ...new Set(weapons.flatMap(({ barred }) => barred ?? [])),
];

/** The weapons to tick. `children` follow them, ahead of the reasons, so as to stay in sight. */
function Weapons({ ordering, vessel, plan, children }: Props & { children: ReactNode }): ReactNode {
  const { seat, kind, data } = ordering;
  const rows = weaponRows(seat.view.state, vesselOf(seat.view.state, vessel.id));
  const { weapons: picked } = plan.attack;
  const tick = (weapons: readonly string[]): void =>
    ordering.change(withField(data, 'weapons', weapons));
  const prefix = useId();
  const reasons = reasonsIn(plan);
  const other = !ordering.salvo && otherTarget(seat.view.state, vessel, plan);
  return (
    <fieldset className="weapons">
      <legend>Weapons</legend>
      {rows.length > 1 && (
        <div className="ticks">
          <LinkButton onClick={() => tick(plan.able)}>Tick all</LinkButton>
          <LinkButton onClick={() => tick([])}>Tick none</LinkButton>
        </div>
      )}
      <div className="choices">
        {plan.weapons.map(({ id, chosen, barred }, at) => (
          <label className="item" key={id} title={barred}>
            <input
              type="checkbox"
              checked={chosen}
              disabled={barred !== undefined}
              aria-describedby={barred && `${prefix}${reasons.indexOf(barred)}`}
              onChange={() => tick(chosen ? picked.filter((each) => each !== id) : [...picked, id])}
            />
            <span className="name">{id}</span>{' '}
            <span className="about" title={rows[at]?.about}>
              {rows[at]?.status === 'ready' ? rows[at].about : rows[at]?.word}
            </span>
          </label>
        ))}
      </div>
      {children}
      {reasons.length > 0 && (
        <details className="group" open={!plan.able.length && reasons.length > 1}>
          <summary>Why some cannot fire</summary>
          {reasons.map((message, at) => (
            <p className="reason" key={at} id={`${prefix}${at}`}>
              {textInWords(kind.schema, message)}
            </p>
          ))}
        </details>
      )}
      {other && (
        <LinkButton onClick={() => ordering.aimAt(other.id)}>
          It still has guns for {nameOf(seat.view.state, other.id)}…
        </LinkButton>
      )}
      {!rows.length && <p className="reason">It has none.</p>}
    </fieldset>
  );
}

function SalvoSoFar({
  ordering,
  salvo,
  label,
}: Props & { salvo: Salvo; label: string }): ReactNode {
  const { state } = ordering.seat.view;
  return (
    <div className="salvo-list">
      <h3>
        {label} on {nameOf(state, salvo.target)}
      </h3>
      <ul>
        {salvo.attacks.map(({ ship, weapons, ...options }) => (
          <li key={ship}>
            <span>
              {nameOf(state, ship)}: {listed(weapons)}{' '}
              <span className="about">{showValue(options)}</span>
            </span>
            <IconButton
              icon="close"
              label={`Take out ${nameOf(state, ship)}`}
              onClick={() => ordering.seat.drafts.gather(withAttack(salvo, { ship, weapons: [] }))}
            />
          </li>
        ))}
      </ul>
    </div>
  );
}

/** A link from a ship that cannot fire to a friend that can. */
function NextToFire({ ordering: { seat, kind, selectShip }, vessel }: Props): ReactNode {
  const next = useMemo(() => nextToFire(seat.view, kind, vessel), [seat, kind.id, vessel.id]);
  if (next === undefined) return null;
  return (
    <LinkButton onClick={() => selectShip(next)}>
      {nameOf(seat.view.state, next)} can fire now…
    </LinkButton>
  );
}

/** A target, weapons and how to fire them, with the odds. While a salvo is gathered, what is ticked is in it. */
export function AttackForm(props: Props): ReactNode {
  const { ordering, plan } = props;
  const { seat, kinds, salvo } = ordering;
  const { target, attack, able } = plan;
  const joint = salvo && byId(kinds, salvo.order);
  const kind = joint ?? ordering.kind;
  const dataOf = (own: Attack, all: Salvo | undefined): Data =>
    all && joint?.joins ? { target, [joint.joins]: all.attacks } : { ...own, target };
  const data = dataOf(attack, salvo);
  const objection = useObjection(ordering, kind, data);
  const { length } = attack.weapons;
  const [why = 'It has no weapon.', ...more] = reasonsIn(plan);
  const unarmed = able.length
    ? 'No weapon is ticked.'
    : more.length
      ? `No weapon can fire at ${nameOf(seat.view.state, target)} now.`
      : textInWords(kind.schema, why);
  const reason = joint || length ? objection?.reason : unarmed;
  const joining = length ? attack : { ...attack, weapons: able };
  const onSheet = usePickedFields(
    ordering,
    joining.weapons.length ? { ...joining, target } : undefined,
  );
  const open = joint ? (length ? [] : [joint]) : kinds.filter(({ joins }) => joins !== undefined);
  const label = joint
    ? `Fire the ${joint.label.toLowerCase()}`
    : `${kind.label}${length ? ` ${counted(length, 'weapon')}` : ''}`;
  const buttons = open.map(({ id, label }) => (
    <Button
      key={id}
      onClick={() => {
        seat.drafts.gather(withAttack(salvo ?? { order: id, target, attacks: [] }, joining));
        seat.drafts.drop({ order: ordering.kind.id, ship: attack.ship });
      }}
    >
      Add to {label.toLowerCase()}
    </Button>
  ));

  return (
    <OrderFrame
      {...{ ordering, kind, data, label, reason }}
      links={reason !== undefined && !joint && <NextToFire {...props} />}
      buttons={joining.weapons.length > 0 && buttons}
    >
      <Target {...props} />
      <Weapons {...props}>
        {onSheet.map((field) => (
          <PickOnSheet
            key={field.field}
            {...{ ordering, field }}
            orderWith={(value) => {
              const { ship, weapons } = joining;
              const own = { ...withField(joining, field.field, value), ship, weapons };
              return { order: kind.id, data: dataOf(own, salvo && withAttack(salvo, own)) };
            }}
          />
        ))}
      </Weapons>
      {salvo && joint && <SalvoSoFar {...props} salvo={salvo} label={joint.label} />}
      <AttackOptions
        ordering={ordering}
        plan={plan}
        folded={onSheet.map(({ field }) => field)}
        objection={joint ? undefined : objection}
      />
    </OrderFrame>
  );
}
