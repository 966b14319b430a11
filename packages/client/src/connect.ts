import type { AnyRule } from 'enfilade/engine';
import { Transport, type SeatAddress } from './transport.ts';
import { RemoteBattle } from './remote-battle.ts';

/** What `connect` takes. */
export interface ConnectOptions<Rules> {
  /** The modules at hand. The battle takes those that it names. */
  readonly rules: readonly Rules[];
  /** Makes each request, in place of the platform's `fetch`. A host's own `fetch` fits. */
  readonly fetch?: ((request: Request) => Promise<Response>) | undefined;
}

/** Takes a seat at a hosted battle. Rejects with a `HostError` if its log cannot be had now. */
export async function connect<Rules extends AnyRule>(
  address: SeatAddress,
  { rules, fetch }: ConnectOptions<Rules>,
): Promise<RemoteBattle<Rules>> {
  const transport = new Transport(address, fetch);
  let headers = new Headers();
  const log = await transport.ask('log', { opened: (given) => (headers = given) });
  const [captain, player] = ['Enfilade-Captain', 'Enfilade-Player'].map(
    (name) => decodeURIComponent(headers.get(name) ?? '') || undefined,
  );
  return new RemoteBattle(transport, log, rules, { captain, player });
}
