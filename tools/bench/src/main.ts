import { parseArgs } from 'node:util';

const { values } = parseArgs({ options: { json: { type: 'boolean' } } });

// Contenders read this as they load, so nothing is imported before it is set.
process.env.NODE_ENV = 'production';
const { measureAll } = await import('./figures.ts');
const figures = await measureAll((stage) => console.error(`Measuring ${stage}…`));

const rounded = (_: string, value: unknown): unknown =>
  typeof value === 'number' && !Number.isInteger(value) ? Number(value.toPrecision(3)) : value;
const shown = JSON.parse(JSON.stringify(figures, rounded)) as typeof figures;

if (values.json) {
  console.log(JSON.stringify(shown));
} else {
  const { machine, microsecondsPerCommand, vsBoardgameIo, realBattles, millionEvents } = shown;
  console.log(`${machine}\n\nMicroseconds a command`);
  console.table(microsecondsPerCommand);
  console.table({
    'live, against boardgame.io': `${vsBoardgameIo.live}×`,
    'replay, against its replay': `${vsBoardgameIo.replay}×`,
    'simulation, against its live play': `${vsBoardgameIo.simulate}×`,
    'odds on two workers, against one': `${shown.secondWorker}×`,
    'the 100,000th command, against the 1,000th': `${shown.lateCommand}×`,
    '30 idle rules, against none': `${shown.idleRules}×`,
    'the slowest seek, against a full replay': `1/${Math.round(1 / shown.seek)}`,
    [`${millionEvents.events} events in a ${millionEvents.heapMegabytes} MB heap`]: `${millionEvents.seconds} s`,
  });
  console.log('Real battles, in microseconds a command');
  console.table(
    Object.fromEntries(
      Object.entries(realBattles).map(([name, { microsecondsPerCommand: times, ...size }]) => [
        name,
        { ...size, ...times },
      ]),
    ),
  );
}
