import { counted, type Place } from 'enfilade/combat';
import type { Data } from 'enfilade/engine';
import { useLayoutEffect, useMemo, useState, type ReactNode } from 'preact/compat';
import { download } from '../browser/download.ts';
import { BattleMap } from '../map/BattleMap.tsx';
import { boardOf } from '../map/board.ts';
import { playScenario, type Source } from '../opening/source.ts';
import { Bar } from '../shell/Bar.tsx';
import { Button, UndoButton } from '../shell/buttons.tsx';
import { Icon } from '../shell/Icon.tsx';
import { Notice } from '../shell/Notice.tsx';
import { SideStyles, sideStylesFor } from '../shell/sides.tsx';
import { chosenIn } from './chosen.ts';
import { useDraft, type BattleDraft } from './draft.ts';
import { withShips } from './fleet.ts';
import { Mistakes } from './Mistakes.tsx';
import { RulesPanel } from './RulesPanel.tsx';
import { build } from './scenario.ts';
import { ShipsPanel } from './ShipsPanel.tsx';
import { useFiles } from './use-files.ts';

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
  /** Files were given that hold a log, or several battles. */
  onOpen(files: readonly File[]): Promise<void>;
  onPlay(source: Source): void;
}

/** Sets up a battle with no YAML: its rules, its ships, and where they stand. */
export function Builder({ children, onOpen, onPlay }: Props): ReactNode {
  const [picked, edit] = useState(0);
  const drafting = useDraft(({ ships }, before) => {
    const changed = ships.findIndex((each, at) => each !== before.ships[at]);
    if (changed >= 0) edit(changed);
  });
  const { draft, isKept, steps, watch, change } = drafting;
  const chosen = useMemo(() => chosenIn(draft), [draft.ruleset, draft.added, draft.options]);
  const built = useMemo(() => build(draft, chosen), [draft, chosen]);
  const { state, files, problems } = built;
  const editing = Math.max(0, Math.min(picked, draft.ships.length - 1));
  const ship = draft.ships[editing];
  const board = state && boardOf(state);
  const stem = stemOf(draft);

  const add = (ships: readonly Data[], to = draft): void => {
    if (!ships.length) return;
    change({ ...to, ships: withShips(to, to === draft ? chosen : chosenIn(to), ships) });
    edit(to.ships.length);
  };
  const { news, dismiss, picker, browse, onDrop } = useFiles(drafting, add, onOpen);
  const title = `${draft.heading.title ?? 'New battle'}`;
  useLayoutEffect(() => {
    document.title = `${title} · Setting up · Enfilade`;
    return () => void (document.title = 'Enfilade');
  }, [title]);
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
      <Bar onBrowse={browse}>
        <h1 title={title}>{title}</h1>
        <UndoButton way="undo" step={steps.undo} />
        <UndoButton way="redo" step={steps.redo} />
        <span className="spacer" />
        {(['scenario', 'ships'] as const).map((kind) => (
          <Button
            key={kind}
            aria-label={`Download the ${kind}`}
            disabled={!files}
            onClick={() =>
              files && download(`${stem}${kind === 'ships' ? '-ships' : ''}.yaml`, files[kind])
            }
          >
            <Icon name="download" /> {kind === 'ships' ? 'Ships' : 'Scenario'}
          </Button>
        ))}
        <Button
          primary
          disabled={!files}
          onClick={() =>
            files && onPlay(playScenario({ file: `${stem}.yaml`, source: files.scenario }))
          }
        >
          Play
        </Button>
      </Bar>
      {children}
      {picker}
      <Notice lines={news.lines} bad={!!news.bad} onClose={dismiss}>
        {news.offer && (
          <Button primary onClick={news.offer.accept}>
            {news.offer.label}
          </Button>
        )}
      </Notice>
      <Notice lines={[isKept ? undefined : UNSAVED]} />
      <main className="builder" {...watch} onDrop={onDrop}>
        <RulesPanel {...drafting} chosen={chosen} problems={problems} />
        {state ? (
          <BattleMap
            key={`map of ${draft.ruleset}`}
            holdsStill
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
          <p>
            <strong>{standing}</strong>{' '}
            {board && 'Choose a point of the map to put the chosen ship there.'}
          </p>
          <Mistakes {...{ draft, chosen, problems, edit }} />
        </div>
        <ShipsPanel
          key={draft.ruleset}
          {...drafting}
          {...{ chosen, built, editing, edit, add, browse }}
        />
      </main>
    </SideStyles>
  );
}
