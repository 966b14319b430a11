import { counted, Facts, listed, TrueRange, vesselOf, Vessels } from 'enfilade/combat';
import { ROWS } from 'enfilade/mechanics/damage-chart';
import { autofire } from 'enfilade/rules/autofire';
import { selectiveTargetting } from 'enfilade/rules/selective-targetting';
import { timeOnTarget } from 'enfilade/rules/time-on-target';
import { useEffect, useId, useRef, type ReactNode } from 'react';
import { weaponRows } from '../sheets/sheet.ts';
import { IconButton } from '../shell/Icon.tsx';
import { Choice, OrderButton } from './controls.tsx';
import type { Attack } from './draft.ts';
import type { FirePlan } from './fire-plan.ts';
import { Odds } from './Odds.tsx';
import type { Ordering } from './use-ordering.ts';

interface Props {
  readonly ordering: Ordering;
  readonly plan: FirePlan;
}

const DEFENCES = ['Hull', 'AV', 'Shields', 'Armor'];

const numberIn = (value: string | undefined): number | undefined =>
  value ? Number(value) : undefined;

const inWords = ({ ship, weapons, aim, burst }: Attack): string =>
  `${ship}: ${listed(weapons)}${burst ? ', burst' : ''}${aim ? `, at row ${aim}` : ''}`;

function Weapons({ ordering, plan }: Props): ReactNode {
  const { state } = ordering.branch.battle;
  const rows = weaponRows(state, vesselOf(state, ordering.ship));
  const { weapons: picked } = plan.attack;
  const prefix = useId();
  return (
    <fieldset className="weapons">
      <legend>Weapons</legend>
      {plan.weapons.map(({ id, chosen, barred }, at) => (
        <div key={id}>
          <label className="item">
            <input
              type="checkbox"
              checked={chosen}
              disabled={barred !== undefined}
              aria-describedby={barred && `${prefix}${at}`}
              onChange={() =>
                ordering.choose({
                  weapons: chosen ? picked.filter((each) => each !== id) : [...picked, id],
                })
              }
            />
            <span className="name">{id}</span> <span className="about">{rows[at]?.about}</span>
          </label>
          {barred && (
            <p className="reason" id={`${prefix}${at}`}>
              {barred === plan.weapons[at - 1]?.barred ? 'Likewise.' : barred}
            </p>
          )}
        </div>
      ))}
      {!rows.length && <p className="reason">It has none.</p>}
    </fieldset>
  );
}

function SalvoSoFar({ ordering, plan }: Props): ReactNode {
  const { salvo } = ordering.draft;
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (salvo.length > 1) list.current?.scrollIntoView({ block: 'start' });
  }, [salvo]);
  if (!plan.salvo) return null;
  return (
    <>
      <div className="salvo-list" ref={list}>
        <h4>Salvo on {plan.target}</h4>
        <ul>
          {salvo.map((attack, at) => (
            <li key={at}>
              <span>{inWords(attack)}</span>
              <IconButton
                icon="close"
                label={`Take out ${inWords(attack)}`}
                onClick={() => ordering.change({ salvo: salvo.toSpliced(at, 1) })}
              />
            </li>
          ))}
        </ul>
      </div>
      <Odds branch={ordering.branch} order={plan.salvo} target={plan.target} />
      <div className="actions commit">
        <OrderButton ordering={ordering} order={plan.salvo} primary>
          Fire the salvo
        </OrderButton>
      </div>
    </>
  );
}

/** A target, weapons and how to fire them, with the odds before anything is committed. */
export function FireForm({ ordering, plan }: Props): ReactNode {
  const { branch, ship, draft, change, choose } = ordering;
  const { state, rulebook } = branch.battle;
  const { target, attack, modes, shields } = plan;
  const has = (rule: { id: string }): boolean => rulebook.modules.some(({ id }) => id === rule.id);
  const named = (id: string): string => {
    const [firer, other] = [vesselOf(state, ship), vesselOf(state, id)];
    return `${id} (${other.destroyed ? 'destroyed' : state.get(TrueRange, { firer, target: other })?.text})`;
  };
  const targets = state
    .read(Vessels)
    .map(({ id }) => id)
    .filter((id) => id !== ship || id === target);
  const defences = state
    .get(Facts, vesselOf(state, target))
    .filter(({ label }) => DEFENCES.includes(label));
  const { length } = attack.weapons;

  return (
    <>
      <Choice
        label="Target"
        value={target}
        options={targets}
        named={named}
        disabled={!!plan.salvo}
        onChange={(target) => change({ target })}
      />
      <p className="hint defences">
        {defences.map(({ label, text }) => `${label} ${text}`).join(', ')}
      </p>
      <div className="fields">
        {has(selectiveTargetting) && (
          <Choice
            label="Aim"
            value={draft.choices.aim}
            options={ROWS}
            none="unaimed"
            named={(row) => `row ${row}`}
            onChange={(aim) => choose({ aim: numberIn(aim) })}
          />
        )}
        {modes.length > 0 && (
          <Choice
            label="Mode"
            value={draft.choices.mode}
            options={modes}
            none="usual"
            onChange={(mode) => choose({ mode })}
          />
        )}
        {shields.length > 0 && (
          <Choice
            label="Shield"
            value={attack.shield}
            options={shields}
            none="unnamed"
            onChange={(shield) => choose({ shield: numberIn(shield) })}
          />
        )}
        {has(autofire) && (
          <label className="item">
            <input
              type="checkbox"
              checked={draft.choices.burst ?? false}
              onChange={({ target }) => choose({ burst: target.checked })}
            />
            Burst
          </label>
        )}
      </div>
      <Weapons ordering={ordering} plan={plan} />
      {!plan.salvo && length > 0 && <Odds branch={branch} order={plan.fire} target={target} />}
      <div className={plan.salvo ? 'actions' : 'actions commit'}>
        {!plan.salvo && (
          <OrderButton
            ordering={ordering}
            order={plan.fire}
            unready={length ? undefined : 'No weapon is chosen.'}
            primary
          >
            {length ? `Fire ${counted(length, 'weapon')}` : 'Fire'}
          </OrderButton>
        )}
        {has(timeOnTarget) && (
          <button
            className="button"
            disabled={!length}
            onClick={() => change({ target, salvo: [...draft.salvo, attack], choices: {} })}
          >
            Add to salvo
          </button>
        )}
      </div>
      <SalvoSoFar ordering={ordering} plan={plan} />
    </>
  );
}
