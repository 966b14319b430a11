import { kindIn, partsAt, type Kind } from '#internal/engine';
import { Candidates, Correction } from 'enfilade/combat';
import { isData, type Data, type Path, type Snapshot } from 'enfilade/engine';
import { useMemo } from 'preact/compat';
import type { Guide } from '../forms/guide.ts';
import { isSingle, itemsOf } from '../forms/values.ts';
import type { Chosen } from './chosen.ts';
import type { BattleDraft } from './draft.ts';
import { examplesUnder, sampleState } from './fleet.ts';
import { asTyped } from './scenario.ts';

/** What some ships have at a path. A number in it stands for every item of its list. */
const valuesAt = (ships: readonly unknown[], path: Path): readonly unknown[] =>
  path.reduce(
    (all, key) =>
      all.flatMap((each) =>
        typeof key === 'number' ? itemsOf(each) : isData(each) && key in each ? [each[key]] : [],
      ),
    ships,
  );

/** The ships of the examples that have all the ticked rules, or else of any under the ruleset. */
function modelsFor({ ruleset, added }: BattleDraft, chosen: Chosen): Data[] {
  const all = examplesUnder(ruleset);
  const alike = all.filter(({ rules }) => added.every((id) => rules.includes(id)));
  return (alike.length ? alike : all).flatMap(({ ships }) =>
    ships.map((it) => asTyped(it, chosen)),
  );
}

/** Tells a ship's form which fields are usual, and which values to suggest. */
export function useShipGuide(
  draft: BattleDraft,
  chosen: Chosen,
  state: Snapshot | undefined,
): Guide {
  const models = useMemo(() => modelsFor(draft, chosen), [chosen]);
  const sample = useMemo(() => sampleState(draft.ruleset, chosen), [chosen]);
  const setAbove = (path: Path): Kind<'fields'> | undefined =>
    kindIn(partsAt(chosen.ship, path.slice(0, -1))[0], 'fields');
  return {
    isCommon(path) {
      if (path.length === 3 && path[0] === 'weapons' && path[2] === 'count') return true;
      // With no examples to go by, a ship's rows, grids and lists are what there is to fill in.
      if (!models.length)
        return (
          path.length === 1 && path[0] !== 'built' && !partsAt(chosen.ship, path).every(isSingle)
        );
      const holders = valuesAt(models, path.slice(0, -1));
      if (!setAbove(path)?.record) return 2 * valuesAt(models, path).length > holders.length;
      // A grid has room for all the keys of the fullest example.
      const records = holders.filter(isData).map((each) => Object.keys(each));
      const [fullest] = records.sort((one, other) => other.length - one.length);
      return !!fullest?.includes(`${path.at(-1)}`);
    },
    offers(path) {
      const field = `${path.at(-1)}`;
      const form = setAbove(path)?.form;
      // A correction is the order that takes a ship's own fields.
      const blank = { order: Correction.id, form, field, chosen: {} };
      const offered = form ? (state ?? sample)?.get(Candidates, blank) : undefined;
      const ships =
        field === 'side' ? draft.ships : field === 'type' ? [...models, ...draft.ships] : [];
      const values = [...new Set(offered ?? valuesAt(ships, path))];
      return values.length ? values.map((value) => ({ value })) : undefined;
    },
  };
}
