import { sidesIn } from 'enfilade/combat';
import { freshSeed, loadBattle, SetupError, suggest } from 'enfilade/engine';
import type { AnyRule, Battle, LogSource } from 'enfilade/engine';
import { FORMAT, Log } from 'enfilade/event-log';
import { hashOfToken, randomHex, type Seat } from './seats.ts';

/** The way into one seat. The host keeps no copy of it. */
export interface Invitation {
  /** The page, with the token in its fragment, which a browser sends to no server. */
  readonly link: string;
  readonly token: string;
}

/** The ways into a battle. */
export interface Invitations {
  readonly id: string;
  /** The address under which its requests go. */
  readonly api: string;
  readonly referee: Invitation;
  readonly sides: Readonly<Record<string, Invitation>>;
}

/** Who plays a hosted battle. */
export interface StartOptions {
  /** The sides that captains play, each with its captain's id. */
  readonly captains?: Readonly<Record<string, string>> | undefined;
}

/** The battle with dice that nobody has seen, and none that a side throws for itself. */
export function withSecretDice(source: LogSource, rules: readonly AnyRule[]): Battle {
  const battle = loadBattle(source, { rules });
  const { header, length, format } = battle.log;
  const amended = battle.fork({ seed: freshSeed(), table: [] });
  if (length || format !== FORMAT) return amended;
  return loadBattle(Log.start({ ...header, dice: amended.terms.dice }), { rules });
}

/** A new token for the referee and each side, and the seats that hold their hashes. */
export function invite(
  battle: Battle,
  { id, url, captains = {} }: StartOptions & { readonly id: string; readonly url: string },
  before: readonly Seat[] = [],
): { readonly seats: Seat[]; readonly invitations: Invitations } {
  const seated = before.flatMap(({ side }) => side ?? []);
  const sides = [...new Set([...[battle.at(0), battle.state].flatMap(sidesIn), ...seated])];
  const unknown = Object.keys(captains).find((side) => !sides.includes(side));
  if (unknown !== undefined) {
    const message = `This battle has no side "${unknown}". ${suggest(unknown, sides)}`;
    throw new SetupError([{ path: ['captains'], message }]);
  }

  const seats: Seat[] = [];
  const seat = (side?: string): Invitation => {
    const token = randomHex(24);
    const captain =
      Object.entries(captains).find(([each]) => each === side)?.[1] ??
      before.find((each) => each.side === side)?.captain;
    seats.push({ side, hash: hashOfToken(token), captain });
    return { link: `${url}/play/${id}#${token}`, token };
  };
  const invitations = {
    id,
    api: `${url}/battles/${id}`,
    referee: seat(),
    sides: Object.fromEntries(sides.map((side) => [side, seat(side)])),
  };
  return { seats, invitations };
}
