import { counted } from 'enfilade/combat';
import type { Data } from 'enfilade/engine';
import { useMemo, type ReactNode } from 'preact/compat';
import { SchemaForm } from '../forms/SchemaForm.tsx';
import { Select } from '../forms/controls.tsx';
import { blankOf } from '../forms/values.ts';
import { Button } from '../shell/buttons.tsx';
import { SideMark } from '../shell/sides.tsx';
import type { Chosen } from './chosen.ts';
import type { Drafting } from './draft.ts';
import { examplesUnder, shipLabel } from './fleet.ts';
import { problemsUnder, type Built } from './scenario.ts';
import { useShipGuide } from './ship-guide.ts';

interface Props extends Drafting {
  readonly chosen: Chosen;
  readonly built: Built;
  /** The place in the list of the ship that is being edited. */
  readonly editing: number;
  edit(at: number): void;
  add(ships: readonly Data[]): void;
  browse(): void;
}

/** The ships of the draft, the ways to add one, and the form of one of them. */
export function ShipsPanel(props: Props): ReactNode {
  const { draft, chosen, built, editing, change, edit, add, browse } = props;
  const { ships } = draft;
  const ship = ships[editing];
  const models = useMemo(
    () =>
      examplesUnder(draft.ruleset).flatMap(({ name, title, ships }) =>
        ships.map((ship) => ({
          value: `${name}#${ship.id}`,
          label: shipLabel(ship),
          group: title,
          ship,
        })),
      ),
    [draft.ruleset],
  );
  const guide = useShipGuide(draft, chosen, built.state);

  const remove = (): void => {
    change({ ships: ships.toSpliced(editing, 1) });
    edit(Math.max(0, editing - 1));
  };

  return (
    <section className="panel ships" aria-label="Ships">
      <header>
        <h2>Ships</h2>
      </header>
      <div className="scroller">
        <ul>
          {ships.map((each, at) => {
            const mistakes = problemsUnder(built.problems, 'ships', at).length;
            return (
              <li key={at}>
                <button className="item" aria-pressed={at === editing} onClick={() => edit(at)}>
                  <SideMark side={`${each.side}`} />
                  <span className="name">{shipLabel(each)}</span>
                  <span className="about">
                    {[each.name && each.id, each.side].filter(Boolean).join(', ')}
                  </span>
                  {mistakes > 0 && <span className="tag bad">{counted(mistakes, 'mistake')}</span>}
                </button>
              </li>
            );
          })}
        </ul>
        <div className="ways-in">
          <Select
            aria-label="Add a ship of the examples"
            none="Add a ship of the examples…"
            offers={models}
            value={undefined}
            onChange={(value) => add(models.flatMap((it) => (it.value === value ? [it.ship] : [])))}
          />
          <Button onClick={() => add([blankOf(chosen.ship) as Data])}>Add a blank ship</Button>
          <Button onClick={browse}>Add from a file</Button>
        </div>
        {ship && (
          <>
            <div className="ship-head">
              <h3>{shipLabel(ship)}</h3>
              <Button onClick={() => add([ship])}>Copy</Button>
              <Button onClick={remove}>Remove</Button>
            </div>
            {!!built.unread[editing]?.length && (
              <p className="reason">
                Left out, since no rule that is ticked reads them:{' '}
                {built.unread[editing].join(', ')}.
              </p>
            )}
            <SchemaForm
              // A form remembers which groups are open. A ship that takes another's place starts afresh.
              key={`${editing} ${ships.length}`}
              schema={chosen.ship}
              value={ship}
              problems={problemsUnder(built.problems, 'ships', editing)}
              {...guide}
              onChange={(next) => change({ ships: ships.with(editing, next) })}
            />
          </>
        )}
      </div>
    </section>
  );
}
