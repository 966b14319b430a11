import { parseArgs } from 'node:util';
import type { CaptainFigures } from './captains/figures.ts';

const { values } = parseArgs({
  options: {
    json: { type: 'boolean' },
    orders: { type: 'boolean' },
    serving: { type: 'boolean' },
    'under-way': { type: 'boolean' },
    captains: { type: 'boolean' },
    battles: { type: 'string', default: '200' },
    match: { type: 'string' },
  },
});

const rounded = (_: string, value: unknown): unknown =>
  typeof value === 'number' && !Number.isInteger(value) ? Number(value.toPrecision(3)) : value;
const tidied = <Figures>(figures: Figures): Figures =>
  JSON.parse(JSON.stringify(figures, rounded)) as Figures;

function showOrderLists(lists: object): void {
  console.log('Listing the orders of a side of twelve ships');
  console.table(lists);
}

function showUnderWay(turn: object): void {
  console.log('A turn of twelve ships and thirty seekers');
  console.table(turn);
}

function showServing(serving: object): void {
  console.log('The server, under load and with many battles kept');
  console.table(serving);
}

function showCaptains({ matches, slowestDecision }: CaptainFigures): void {
  console.log('The tactician, against');
  console.table(matches);
  console.log('Its slowest decision for six ships, in CPU seconds');
  console.table(slowestDecision);
}

const battles = Number(values.battles);
if (!Number.isInteger(battles) || battles < 1) {
  console.error('--battles takes a whole number from 1 up, such as 20.');
  process.exit(2);
}

// Contenders read this as they load, so nothing is imported before it is set.
process.env.NODE_ENV = 'production';

if (values.orders) {
  const orderLists = tidied(await (await import('./order-lists.ts')).orderLists());
  if (values.json) console.log(JSON.stringify({ orderLists }));
  else showOrderLists(orderLists);
  process.exit();
}

if (values.serving) {
  const serving = tidied(await (await import('./serving.ts')).servingFigures());
  if (values.json) console.log(JSON.stringify({ serving }));
  else showServing(serving);
  process.exit();
}

if (values['under-way']) {
  const underWay = tidied(await (await import('./under-way.ts')).turnUnderWay());
  if (values.json) console.log(JSON.stringify({ underWay }));
  else showUnderWay(underWay);
  process.exit();
}

if (values.captains) {
  const { captainFigures } = await import('./captains/figures.ts');
  const captains = tidied(await captainFigures(battles, values.match));
  if (values.json) console.log(JSON.stringify({ captains }));
  else showCaptains(captains);
  process.exit();
}

const { measureAll } = await import('./figures.ts');
const shown = tidied(await measureAll((stage) => console.error(`Measuring ${stage}…`), battles));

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
  showOrderLists(shown.orderLists);
  showUnderWay(shown.underWay);
  showServing(shown.serving);
  showCaptains(shown.captains);
}
