import { MapMarkers, vesselOf } from 'enfilade/combat';
import { createBattle, verify } from 'enfilade/engine';
import { odds } from 'enfilade/odds';
import { span } from 'enfilade/rulesets/span';
import { minefield } from './minefield.ts';

const crew = { initiative: 5, gunnery: 12, hull: 30 };
const rules = [span, minefield];

/** Hound flies onto (0, 0), where blue has one mine from the start and lays another. */
function sown() {
  const battle = createBattle({
    rules,
    seed: 'reef',
    mines: [
      { side: 'blue', at: [0, 0] },
      { side: 'red', at: [9, 9] },
      { side: 'blue', at: [7, 7] },
    ],
    ships: [
      { ...crew, id: 'hare', side: 'blue', at: [0, 0], move: 3 },
      { ...crew, id: 'hound', side: 'red', at: [0, -2], move: 2 },
    ],
  });
  battle.side('blue').send('lay-mine', { ship: 'hare' });
  return battle;
}

test('a side sees only its own mines', () => {
  const battle = sown();
  const marked = (side) => battle.side(side).state.get(MapMarkers, undefined);
  expect(marked('blue')).toHaveLength(3);
  expect(marked('red')).toHaveLength(1);
  expect(battle.side('red').save()).not.toMatch(/lay-mine|mine-laid|\[7,7\]/);
});

test('the harm is public, and comes out the same when verified or simulated', () => {
  const battle = sown();
  expect(odds(battle, [{ order: 'end-round' }]).ships.hound.hull.mean).toBe(10);
  battle.send('end-round', {});
  expect(vesselOf(battle.side('red').state, 'hound').hull).toBe(10);
  expect(verify(battle.save(), { rules }).status).toBe('verified');
});
