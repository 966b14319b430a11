import { give, shot, spanSetup, start } from '../battles.fixture.ts';
import { outcomeOf } from './outcome.ts';

test('where no rule ends a battle, the referee alone is told of the last side left', () => {
  const battle = start(spanSetup);
  const toldTo = ({ state, rulebook }) => outcomeOf(state, rulebook)?.words;
  give(battle, 'fire', shot('wren'), { gunnery: [12] });
  expect(toldTo(battle)).toBeUndefined();
  give(battle, 'fire', shot('tern'), { gunnery: [12] });
  expect(toldTo(battle)).toBe('blue holds the field: no other side has a ship left fighting.');
  expect(toldTo(battle.side('blue'))).toBeUndefined();
});
