import { connect } from 'enfilade/client';
import { memoryBattles } from 'enfilade/host';
import { firstValueFrom } from 'rxjs';
import { DecoyLaunched } from '../homebrew/decoys.ts';
import { clubHost, rules, startDuel } from './club.ts';

// The code of docs/serving.md.

test("two remote sides play a plugin's order", async () => {
  const host = clubHost(memoryBattles());
  const { sides } = await startDuel(host);

  const blue = await connect(sides.blue.link, { rules, fetch: host.fetch });
  const red = await connect(sides.red.link, { rules, fetch: host.fetch });
  const seen = firstValueFrom(red.on(DecoyLaunched));

  expect((await blue.send('launch-decoy', { ship: 'heron' })).status).toBe('done');
  expect((await seen).data).toEqual({ ship: 'heron' });
  expect(blue.rehearse('launch-decoy', { ship: 'heron' }).message).toBe('heron has no decoy left.');

  for (const side of [blue, red]) side.disconnect();
  host.stop();
});
