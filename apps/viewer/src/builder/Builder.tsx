import { counted, type Place } from 'enfilade/combat';
import type { Data } from 'enfilade/engine';
import { messageOf } from 'enfilade/event-log';
import { useMemo, useState, type ReactNode } from 'preact/compat';
import { download } from '../browser/download.ts';
import { BattleMap } from '../map/BattleMap.tsx';
import { boardOf } from '../map/board.ts';
import { battlesAmong } from '../opening/dropped.ts';
import { filesIn } from '../opening/folders.ts';
import { playScenario, type Source } from '../opening/source.ts';
import { Bar } from '../shell/Bar.tsx';
import { Icon, UndoButton } from '../shell/Icon.tsx';
import { Notice } from '../shell/Notice.tsx';
import { SideStyles, sideStylesFor } from '../shell/sides.tsx';
import { chosenIn } from './chosen.ts';
import { useDraft, type BattleDraft } from './draft.ts';
import { shipsIn, withShips } from './fleet.ts';
import { Mistakes } from './Mistakes.tsx';
import { RulesPanel } from './RulesPanel.tsx';
import { build } from './scenario.ts';
import { ShipsPanel } from './ShipsPanel.tsx';

const UNSAVED = 'This browser will not keep the draft. Download it before you leave.';

const stemOf = ({ heading: { title = '' } }: BattleDraft): string =>
  `${title}`
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join('-')
    .slice(0, 60) ?? 'battle';

interface Props {
  /** Notices about other files. */
  readonly children: ReactNode;
  onBrowse(): void;
  /** Files were dropped that hold a battle. */
  onOpen(files: readonly File[]): void;
  onPlay(source: Source): void;
}

/** Sets up a battle with no YAML: its rules, its ships, and where they stand. */
export function Builder({ children, onBrowse, onOpen, onPlay }: Props): ReactNode {
  const [picked, edit] = useState(0);
  const drafting = useDraft(({ ships }, before) => {
    const changed = ships.findIndex((each, at) => each !== before.ships[at]);
    if (changed >= 0) edit(changed);
  });
  const { draft, isKept, steps, watch, change } = drafting;
  const chosen = useMemo(() => chosenIn(draft), [draft.ruleset, draft.added, draft.options]);
  const built = useMemo(() => build(draft, chosen), [draft, chosen]);
  const { state, files, problems } = built;
  const [trouble, setTrouble] = useState<readonly string[]>([]);
  const editing = Math.max(0, Math.min(picked, draft.ships.length - 1));
  const ship = draft.ships[editing];
  const board = state && boardOf(state);
  const stem = stemOf(draft);

  const add = (ships: readonly Data[]): void => {
    if (!ships.length) return;
    change({ ships: withShips(draft, chosen, ships) });
    edit(draft.ships.length);
  };
  const take = async (coming: Promise<readonly File[]>): Promise<void> => {
    try {
      const dropped = await coming;
      if ((await battlesAmong(dropped)).length) return onOpen(dropped);
      const found = await shipsIn(dropped, chosen);
      add(found.ships);
      setTrouble(found.trouble);
    } catch (error) {
      setTrouble([messageOf(error)]);
    }
  };
  const put = (place: Place | undefined): void => {
    if (!ship || !board || !place) return;
    change({ ships: draft.ships.with(editing, { ...ship, [board.field]: place.value }) });
  };
  const standing = !ship
    ? 'Add a ship to begin.'
    : problems.length
      ? `Mend ${counted(problems.length, 'mistake')} to play.`
      : 'Ready to play.';

  return (
    <SideStyles value={sideStylesFor([...new Set(draft.ships.map(({ side }) => `${side}`))])}>
      <Bar onBrowse={onBrowse}>
        <h1>New battle</h1>
        <UndoButton way="undo" step={steps.undo} />
        <UndoButton way="redo" step={steps.redo} />
        <span className="spacer" />
        {(['scenario', 'ships'] as const).map((kind) => (
          <button
            key={kind}
            className="button"
            aria-label={`Download the ${kind}`}
            disabled={!files}
            onClick={() =>
              files && download(`${stem}${kind === 'ships' ? '-ships' : ''}.yaml`, files[kind])
            }
          >
            <Icon name="download" /> {kind === 'ships' ? 'Ships' : 'Scenario'}
          </button>
        ))}
        <button
          className="button primary"
          disabled={!files}
          onClick={() =>
            files && onPlay(playScenario({ file: `${stem}.yaml`, source: files.scenario }))
          }
        >
          Play
        </button>
      </Bar>
      {children}
      <Notice lines={trouble} bad onClose={() => setTrouble([])} />
      <Notice lines={[isKept ? undefined : UNSAVED]} />
      <main
        className="builder"
        {...watch}
        onDrop={(drop) => {
          drop.preventDefault();
          drop.stopPropagation();
          void take(filesIn(drop));
        }}
      >
        <RulesPanel {...drafting} chosen={chosen} problems={problems} />
        {state ? (
          <BattleMap
            state={state}
            chosen={`${ship?.id}`}
            onChoose={(id) => edit(draft.ships.findIndex((each) => each.id === id))}
            onPoint={(_, place) => put(place)}
          />
        ) : (
          <div className="map">
            <p className="blank">Ships show here once they have no mistakes.</p>
          </div>
        )}
        <div className="standing" role="status">
          <strong>{standing}</strong>{' '}
          {board && 'Choose a point of the map to put the chosen ship there.'}
          <Mistakes {...{ draft, chosen, problems, edit }} />
        </div>
        <ShipsPanel
          key={draft.ruleset}
          {...drafting}
          {...{ chosen, built, editing, edit, add }}
          take={(picked) => void take(Promise.resolve(picked))}
        />
      </main>
    </SideStyles>
  );
}
