import { once } from 'node:events';
import { copyFileSync, existsSync } from 'node:fs';
import { inScratchFolder, read, write } from '../src/call.fixture.ts';
import { hit, siege } from '../src/playing/siege.fixture.ts';
import { ended, enfilade, start } from './spawn.fixture.ts';

inScratchFolder();

// Two orders, each of which asks for a roll on the chart and then for the phaser that is lost.
const orders = [{ damage: hit().damage }, { damage: hit().damage }];
const ANSWERS = ['4', 'tail', '10', 'waist'];
const ASK = '--ask chart,box';
const EACH_QUESTION = [...ANSWERS.keys()];

function finish(call, answers) {
  const child = start(call);
  child.stdin.end(answers.map((answer) => `${answer}\n`).join(''));
  return ended(child);
}

/** Gives that many answers, and kills the process outright once it shows the next prompt. */
async function killAfter(call, count) {
  const child = start(call);
  for (const answer of ANSWERS.slice(0, count)) child.stdin.write(`${answer}\n`);
  let shown = '';
  await new Promise((resolve) =>
    child.stderr.on('data', (chunk) => {
      if ((shown += chunk).split('Order ').length > count + 1) resolve();
    }),
  );
  child.kill('SIGKILL');
  await once(child, 'close');
}

test.each(EACH_QUESTION)('run, killed after %i answers, goes on to the same log', async (count) => {
  siege(orders);
  await finish(`run siege.yaml --log whole.jsonl ${ASK}`, ANSWERS);
  await killAfter(`run siege.yaml --log killed.jsonl ${ASK}`, count);

  write('rest.yaml', orders.slice(1));
  const rest = count < 2 ? ' rest.yaml' : '';
  const call = `continue killed.jsonl${rest} --answer ${ANSWERS[count]} ${ASK}`;
  const { code } = await finish(call, ANSWERS.slice(count + 1));
  expect([code, read('killed.jsonl')]).toEqual([0, read('whole.jsonl')]);
});

test.each(EACH_QUESTION)(
  'continue, killed after %i answers and given again, makes the same log',
  async (count) => {
    siege([]);
    await enfilade('run siege.yaml --log whole.jsonl');
    copyFileSync('whole.jsonl', 'killed.jsonl');
    write('orders.yaml', orders);
    await finish(`continue whole.jsonl orders.yaml ${ASK}`, ANSWERS);

    const call = `continue killed.jsonl orders.yaml ${ASK}`;
    await killAfter(call, count);
    const { code } = await finish(call, ANSWERS.slice(count));
    expect([code, read('killed.jsonl')]).toEqual([0, read('whole.jsonl')]);
    expect(existsSync('killed.jsonl.stopped')).toBe(false);
  },
);
