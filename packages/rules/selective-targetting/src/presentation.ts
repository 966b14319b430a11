import { SheetPanels } from 'enfilade/combat';
import { answer, type Hook } from 'enfilade/engine';
import { gunnerOf } from './state.ts';

/** A ship's sheet lists the rows that it has locked on in this turn. */
export const presentation: Hook = answer(SheetPanels, ({ id }, view) => [
  {
    title: 'Locks',
    lines: gunnerOf(view, id).locks.map(({ target, row, lostAt }) => ({
      label: `row ${row} of ${target}`,
      value: lostAt === undefined ? 'held' : 'lost',
    })),
  },
]);
