import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { writeWhole } from 'enfilade/event-log/node';
import type { BattleStore } from 'enfilade/host';
import { folderBattles } from 'enfilade/host/node';
import type { PostgresBattles } from 'enfilade/host/postgres';
import * as z from 'zod/mini';

/** Where battles are kept, with a note of the address at which they were last served. */
export interface Venue extends BattleStore, Pick<PostgresBattles, 'readNote' | 'writeNote'> {
  end?(): Promise<void>;
}

/** `--dir`, or the `--database` that takes its place. */
export interface VenueFlags {
  readonly dir: string;
  readonly database?: string | undefined;
}

export const nameOfVenue = ({ dir, database }: VenueFlags): string =>
  database ? 'the database' : dir;

export async function openVenue({ dir, database }: VenueFlags): Promise<Venue> {
  if (database) return (await import('enfilade/host/postgres')).postgresBattles(database);
  const note = join(dir, '.address.json');
  return {
    ...folderBattles(dir),
    readNote: () => readFile(note, 'utf8'),
    writeNote: (text) => writeWhole(note, `${text}\n`, { force: true, ownerOnly: true }),
  };
}

const Address = z.object({ url: z.url({ protocol: /^https?$/ }), port: z.int() });

/** The address that players use, and the port behind it. */
export type Address = z.infer<typeof Address>;

/** Gives nothing if no server has left a note, or it cannot be read. The next server replaces it. */
export async function lastAddress(venue: Venue): Promise<Address | undefined> {
  try {
    return Address.parse(JSON.parse((await venue.readNote()) ?? ''));
  } catch {
    return undefined;
  }
}

export const noteAddress = (venue: Venue, address: Address): Promise<void> =>
  venue.writeNote(JSON.stringify(address));
