import { join } from 'node:path';
import { inScratchFolder } from '../src/call.fixture.ts';
import { enfilade, ROOT } from './spawn.fixture.ts';

inScratchFolder();

const picket = (file) => join(ROOT, 'examples/picket', file);
const PLUGIN = `--plugin ${picket('picket.ts')}`;

test('status says who may act under a ruleset that has no words for it', async () => {
  await enfilade(`run ${picket('blockade.yaml')} --log battle.jsonl ${PLUGIN}`);
  const mayAct = async (flags) =>
    JSON.parse((await enfilade(`status battle.jsonl --json ${PLUGIN} ${flags}`)).out).mayAct;
  // The sentry has sailed and fired, which it may do once a turn.
  const expected = [
    { ship: 'sentry', may: ['ew'] },
    { ship: 'runner', may: ['fire', 'ew', 'sail'] },
  ];
  expect(await mayAct('--at 2')).toEqual(expected);
  expect(await mayAct('--at 2 --side red')).toEqual(expected);
  expect((await enfilade('status battle.jsonl')).out).toContain('unknown without its plugins');
});
