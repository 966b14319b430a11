import { produce } from 'immer';
import { config } from 'rxjs';
import * as z from 'zod';
import { defineEvent, defineFields, defineOrder, handle } from '../index.ts';
import {
  forAnyMoves,
  lives,
  make,
  played,
  plugin,
  PotForm,
  shards,
  start,
} from '../pots.fixture.ts';

const Label = defineFields(PotForm, { label: z.unknown().optional() });
const Tagged = defineEvent('tagged', { schema: z.object({ tag: z.unknown() }) });
const Tag = defineOrder('tag', { schema: z.object({ tag: z.unknown() }) });
const tags = plugin('tags', () => [handle(Tag, (order) => Tagged(order))], {
  defines: [Label, Tagged, Tag],
});

describe('guarantee 9: battles are independent', () => {
  test('two can share modules and be played in turn', () => {
    forAnyMoves((moves) => {
      const [one, other] = [start([shards]), start([shards])];
      for (const [at, move] of moves.entries()) {
        make(one, move);
        make(other, moves.at(-1 - at));
      }
      expect([one.save(), other.save()]).toEqual([
        played(moves).save(),
        played(moves.toReversed()).save(),
      ]);
    });
  });

  test("the caller's objects are neither frozen nor aliased", () => {
    const template = { side: 'blue', life: 10, label: { marks: [1] } };
    const tag = { marks: [2] };
    const battle = start([tags], {
      pots: [
        { ...template, id: 'jug' },
        { ...template, id: 'urn' },
      ],
    });
    const { events } = battle.send('tag', { tag });
    battle.send('strike', { pot: 'jug', amount: 3 });
    template.label.marks.push(9);
    tag.marks.push(9);

    expect(lives(battle)).toEqual([7, 10]);
    expect(battle.state.slices.pots[0].label).toEqual({ marks: [1] });
    expect(events[0].data).toEqual({ tag: { marks: [2] } });
  });

  test('a host cannot change the state that it is shown', () => {
    const battle = played([['knock', { pot: 'jug' }], ['knock', { pot: 'jug' }], ['undo']]);
    expect(() => (battle.state.slices.pots[0].life = 1)).toThrow(TypeError);
    expect(() => (battle.at(0).slices.pots[0].life = 1)).toThrow(TypeError);
  });

  test('no global of immer, rxjs or seedrandom is touched', () => {
    const before = [Math.random, { ...config }];
    played([['knock', { pot: 'jug', times: 4 }]]);
    expect([Math.random, { ...config }]).toEqual(before);
    expect(Math).not.toHaveProperty('seedrandom');
    expect(Object.isFrozen(produce({ a: 1 }, (draft) => void draft.a++))).toBe(true);
    expect(() => produce(new Map(), (draft) => void draft.set(1, 1))).toThrow('MapSet');
  });
});
