import { MayFire, Muster, shipName, vesselOf } from 'enfilade/combat';
import { defineEvent, defineOrder, defineRule, handle, openReplay } from 'enfilade/engine';
import { narrate, standingOf } from 'enfilade/scenario';
import * as z from 'zod';
import { games, play, shot, spanGame } from './fleets.fixture.ts';

const told = (battle) => [...narrate(battle)].map(({ text }) => text);
const shown = (battle) => standingOf(battle.state).table.rows.map(({ cells }) => cells[0]);

describe.each(games)('under $name', ({ start, ship, turn, rule }) => {
  test('combat 1: a name stands for the id in narration, tables and refusals', () => {
    const battle = start({ hound: { name: 'Black Shuck' }, hare: { name: 'Puss' } });
    play(battle, ['add', ship('late', 'red', 12, { name: 'Tardy' })]);
    expect(battle.sendRaw('fire', shot('hound', 'late')).message).toMatch(
      /^Tardy is .*Black Shuck's/,
    );
    play(battle, ['fire', shot('hound', 'hare')], turn);
    const lines = told(openReplay(battle.save(), { rules: [rule] }));
    expect(lines).toContain('Black Shuck fires at Puss.');
    expect(lines.join(' ')).not.toMatch(/hound|hare\b|late/);
    expect(shown(battle)).toEqual(['Black Shuck', 'Puss', 'Tardy']);
  });
});

test('combat 1: where two would be shown alike, the id is shown too', () => {
  const others = [spanGame.ship('copy', 'red', 1, { name: 'Hound' })];
  const battle = spanGame.start({ hare: { name: 'Puss' }, others });
  expect(shown(battle)).toEqual(['hound', 'Puss', 'Hound (copy)']);
  play(battle, ['set', { ship: 'copy', name: 'Puss' }]);
  expect(shown(battle)).toEqual(['hound', 'Puss (hare)', 'Puss (copy)']);
  play(battle, ['set', { ship: 'hare', name: null }]);
  expect(shown(battle)).toEqual(['hound', 'hare', 'Puss']);
});

test('combat 1: an id that is also a word, a weapon or a side changes only where it is the ship', () => {
  const battle = spanGame.start({
    hound: { id: 'a', name: 'Anvil' },
    hare: { id: 'gun', name: 'Puss' },
    others: [spanGame.ship('station', 'red', 20, { kind: 'station', name: 'Keep' })],
  });
  play(battle, ['fire', shot('a', 'gun'), { rolls: { gunnery: [20] } }]);
  expect(told(battle).slice(1)).toEqual([
    'Anvil fires at Puss.',
    expect.stringMatching(/^Anvil's gun, TN .*: a miss\.$/),
  ]);
  expect(battle.sendRaw('fire', shot('a', 'gun')).message).toMatch(
    /^Anvil's gun fires once a Round/,
  );
  expect(battle.sendRaw('helm', { ship: 'station' }).message).toMatch(/^Keep is a station,/);
});

test("combat 1: a homebrew rule's words get names too, and its log keeps ids", () => {
  const Hail = defineOrder('hail', { schema: z.strictObject({ caller: shipName }) });
  const Hailed = defineEvent('hailed', {
    schema: z.object({ caller: z.string(), hearers: z.array(z.string()) }),
    tell: ({ caller, hearers }) => `${caller} hails ${hearers.join()}.`,
  });
  const hailing = defineRule({
    ...{ id: 'hailing', version: '1.0.0', defines: [Hail, Hailed] },
    rules: () => [handle(Hail, ({ caller }) => Hailed({ caller, hearers: ['hare'] }))],
  });
  const names = { hound: { name: '$& Co' }, hare: { name: 'Puss' } };
  const battle = spanGame.start({ ...names, rules: [hailing] });
  const [event] = play(battle, ['hail', { caller: 'hound' }]);
  expect([event.data.caller, told(battle).at(-1)]).toEqual(['hound', '$& Co hails Puss.']);
});

test("combat 1: a question's label has names, and the log's has ids", () => {
  const battle = spanGame.start({ hound: { name: 'Black Shuck' }, hare: { name: 'Puss' } });
  const { roll } = battle.sendRaw('fire', shot('hound', 'hare'), { table: ['gunnery'] });
  expect(roll.label).toMatch(/^Black Shuck's gun at Puss/);
  expect(battle.waiting().asks.roll).toEqual(roll);
  expect(battle.save()).toContain("hound's gun at hare");
});

test('combat 1: text with no marks keeps its ordinary words, though they are ids too', () => {
  const ships = { hound: { id: 'the', name: 'Shuck' }, hare: { id: 'gun', name: 'Puss' } };
  const Hail = defineOrder('hail', { schema: z.strictObject({}) });
  const hail = handle(Hail, (_, { refuse }) =>
    refuse('Run out the gun, and hail gun: the may not.'),
  );
  const rules = [defineRule({ id: 'flags', version: '1', defines: [Hail], rules: () => [hail] })];
  const battle = spanGame.start({ ...ships, rules });
  expect(battle.sendRaw('hail', {}).message).toBe('Run out the gun, and hail Puss: Shuck may not.');
  const { roll } = battle.sendRaw('fire', shot('the', 'gun'), { table: ['gunnery'] });
  expect(roll.label).toMatch(/^Shuck's gun at Puss/);
});

test('combat 1: a bare id in a homebrew refusal gets its name, but a number stays a number', () => {
  const Hail = defineOrder('hail', { schema: z.strictObject({ caller: shipName }) });
  const hail = handle(Hail, ({ caller }, { refuse }) =>
    refuse(`${caller} has 2 flags, and 2's are up. Send "${caller}" later.`),
  );
  const rules = [defineRule({ id: 'flags', version: '1', defines: [Hail], rules: () => [hail] })];
  const battle = spanGame.start({
    hound: { name: 'Shuck' },
    hare: { id: '2', name: 'Puss' },
    rules,
  });
  expect(battle.sendRaw('hail', { caller: 'hound' }).message).toBe(
    `Shuck has 2 flags, and Puss's are up. Send "hound" later.`,
  );
});

test('an objection that an app asks for, or previews, has no marks', () => {
  const battle = spanGame.start();
  const { state } = battle;
  const firer = vesselOf(state, 'hound');
  const attack = { order: 'fire', ship: 'hound', target: 'hound', weapons: ['gun'] };
  const subject = { attack, firer, target: firer, weapon: firer.weapons[0], alongside: [] };
  const { result } = battle.preview(Muster({ ...attack, attacks: [attack], least: 1 }));
  const reason = 'hound cannot fire at itself. Name another target.';
  expect([state.objection(MayFire, subject), ...result.objections]).toEqual([
    { rule: 'span', reason },
    { rule: 'span', reason },
  ]);
});
