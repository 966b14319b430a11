import { createBattle } from 'enfilade/engine';
import { victory } from 'enfilade/rules/victory';
import { span } from 'enfilade/rulesets/span';
import { createElement } from 'preact/compat';
import { renderToStaticMarkup } from 'preact-render-to-string';
import { give, spanSetup } from '../battles.fixture.ts';
import { Goals } from './Goals.tsx';

const begin = (turns) =>
  createBattle({
    ...spanSetup,
    ships: spanSetup.ships.slice(1),
    rules: [span, victory.with({ turns, goals: { red: [{ survive: 'skua' }] } })],
  });

function survival({ state, rulebook }) {
  const html = renderToStaticMarkup(createElement(Goals, { state, rulebook }));
  return /Survive: skua.*?<b>(.*?)</.exec(html)[1];
}

test('Survive starts at nothing, grows with the Rounds, and is met when time is up', () => {
  const battle = begin(3);
  const shown = [survival(battle)];
  for (let round = 1; round <= 3; round++) {
    give(battle, 'end-round');
    shown.push(survival(battle));
  }
  expect(shown).toEqual(['0%', '30%', '60%', 'met']);
});

test('with no last Round, Survive comes no nearer', () => {
  const battle = begin(undefined);
  give(battle, 'end-round');
  expect(survival(battle)).toBe('0%');
});
