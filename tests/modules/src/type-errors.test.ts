import { resolve } from 'node:path';
import ts from 'typescript';

const OPENING = `
import { HullDamaged } from 'enfilade/combat';
import { createBattle, defineEvent, defineRule } from 'enfilade/engine';
import { timeOnTarget } from 'enfilade/rules/time-on-target';
import * as z from 'enfilade/zod';
import { filter } from 'rxjs';

const Flared = defineEvent('flared', { schema: z.object({ heat: z.number() }) });
const flares = defineRule({ id: 'flares', version: '1.0.0', defines: [Flared], rules: () => [] });
const rules = [timeOnTarget, flares];
const wren = { id: 'wren', side: 'blue', at: [0, 0], initiative: 2, gunnery: 15, hull: 9 } as const;
const gun = { id: 'gun', type: 'laser', mount: 'turret', damage: 5 } as const;
const battle = createBattle({ rules, ships: [wren] });
const { events$ } = battle;

events$.subscribe((event): number => (event.type === 'hull-damaged' ? event.data.amount : 0));
events$.pipe(filter((event) => event.type === 'flared')).subscribe(({ data }): number => data.heat);
`.split('\n');

/** A line of code, by the field that it misspells. */
const SLIPS = Object.entries({
  armour: `createBattle({ rules, ships: [{ ...wren, armour: 3 }] });`,
  rnage: `createBattle({ rules, ships: [{ ...wren, weapons: [{ ...gun, rnage: [1, 2, 3] }] }] });`,
  traget: `battle.send('fire', { ship: 'wren', traget: 'skua', weapons: 'all' });`,
  wepons: `battle.send('salvo', { target: 'skua', attacks: [{ ship: 'wren', wepons: 'all' }] });`,
  hul: `battle.send('set', { ship: 'wren', hul: 3 });`,
  amuont: `HullDamaged({ ship: 'wren', amuont: 3, left: 6 });`,
  haet: `Flared({ haet: 1 });`,
  lfet: `events$.subscribe((event) => event.type === 'hull-damaged' && event.data.lfet);`,
  hat: `events$.subscribe((event) => event.type === 'flared' && event.data.hat);`,
});

/** The compiler cuts a type short at 320 characters, and this leaves room for one sentence. */
const LONGEST = 450;

function errorsIn(lines) {
  const path = resolve('examples/slips.ts');
  const { config } = ts.readConfigFile('tsconfig.base.json', ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, resolve());
  const host = ts.createCompilerHost(options);
  host.readFile = (file) => (resolve(file) === path ? lines.join('\n') : ts.sys.readFile(file));
  const program = ts.createProgram([path], options, host);
  const source = program.getSourceFile(path);
  return program.getSemanticDiagnostics(source).map(({ start, messageText }) => ({
    code: lines[source.getLineAndCharacterOfPosition(start).line],
    message: ts.flattenDiagnosticMessageText(messageText, '\n'),
  }));
}

const errors = errorsIn([...OPENING, ...SLIPS.map(([, code]) => code)]);

test('events$ narrows on type, for built-in and homebrew events', () => {
  expect(errors.filter(({ code }) => OPENING.includes(code))).toEqual([]);
});

test.each(SLIPS)('"%s" is named in one short error, among fields alone', (slip, line) => {
  const [message, ...more] = errors.filter(({ code }) => code === line).map((each) => each.message);
  expect(more).toEqual([]);
  expect(message.slice(0, 100)).toContain(`'${slip}' does not exist`);
  expect(message).not.toMatch(/[<\n]/);
  expect(message.length).toBeLessThan(LONGEST);
});
