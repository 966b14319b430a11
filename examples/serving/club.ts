import { createBattle } from 'enfilade/engine';
import { createHost, type BattleStore, type Host, type Invitations } from 'enfilade/host';
import { span } from 'enfilade/rulesets/span';
import { decoys } from '../homebrew/decoys.ts';

export const rules = [span, decoys];

export function clubHost(store: BattleStore): Host {
  return createHost({ store, rules, url: 'https://club.example/games' });
}

export function startDuel(host: Host): Promise<Invitations> {
  const crew = { initiative: 5, gunnery: 18, hull: 40, decoys: 1 };
  const ships = [
    { id: 'heron', side: 'blue', at: [0, 0], ...crew },
    { id: 'shrike', side: 'red', at: [0, 6], ...crew },
  ] as const;
  return host.start(createBattle({ rules, ships }).log);
}
