import * as z from 'zod';
import { defineEvent, defineOrder, defineState, handle, openReplay } from '../index.ts';
import { forAnyMoves, make, played, plugin, pots, shards, start } from '../pots.fixture.ts';

describe('guarantee 1: state is the fold of the log', () => {
  test('after every entry, through undos and redos', () => {
    forAnyMoves((moves) => {
      const battle = start([shards]);
      const states = [battle.state.slices];
      battle.state$.subscribe(({ position, slices }) => (states[position] = slices));
      for (const move of moves) make(battle, move);

      const replay = openReplay(battle.save(), { rules: [shards] });
      for (let at = states.length - 1; at >= 0; at--)
        expect(replay.at(at).slices).toEqual(states[at]);
      for (const { entry, before } of replay.walk())
        expect(before.slices).toEqual(states[entry.n - 1]);
    });
  });

  test('the life lost is the sum of the chips in force', () => {
    forAnyMoves((moves) => {
      const battle = played(moves);
      const chips = battle
        .inForce()
        .flatMap((n) => battle.entry(n).events)
        .filter(({ type }) => type === 'chipped');
      const lost = chips.reduce((sum, { data }) => sum + data.amount, 0);
      const [jug, urn] = battle.state.slices.pots;
      expect(jug.life + urn.life).toBe(200 - lost);
    });
  });

  test('live state holds just what JSON can: no -0 and no undefined', () => {
    const Noted = defineEvent('noted', {
      schema: z.object({ x: z.number(), y: z.number().optional() }),
    });
    const Note = defineOrder('note', { schema: z.object({}) });
    const Notes = defineState('notes', {
      initial: () => [],
      reducers: (on) => [on(Noted, (notes, note) => notes.push(note))],
    });
    const notes = plugin('notes', () => [handle(Note, () => Noted({ x: -0, y: undefined }))], {
      defines: [Noted, Note, Notes],
    });
    const battle = start([notes]);
    battle.send('note');
    expect(battle.state.read(Notes)).toStrictEqual([{ x: 0 }]);
    expect(openReplay(battle.save(), { rules: [pots, notes] }).state.read(Notes)).toEqual([
      { x: 0 },
    ]);
  });
});
