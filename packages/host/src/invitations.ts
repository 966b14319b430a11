import { captainSeats } from '#internal/captains';
import { everySeat, seatNamed } from '#internal/combat';
import { nameOfSeat, type SideSeat } from 'enfilade/combat';
import { freshSeed, loadBattle, SPECTATOR } from 'enfilade/engine';
import type { AnyRule, Battle, LogSource, Sender } from 'enfilade/engine';
import { FORMAT, Log } from 'enfilade/event-log';
import { hashOfToken, randomHex, REFEREE, SPECTATORS, type Seat } from './seats.ts';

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
  readonly players: Readonly<Record<string, Invitation>>;
  /** Any number of people may share it, to watch what is public to every side. */
  readonly spectator: Invitation;
}

/** The ways into a battle that were renewed. The other seats are left out. */
export type SomeInvitations = Omit<Invitations, 'referee' | 'spectator'> & Partial<Invitations>;

/** Who plays a hosted battle. */
export interface StartOptions {
  /** The sides and players whose seats captains take, each with its captain's id. */
  readonly captains?: Readonly<Record<string, string>> | undefined;
  /**
   * How long a seat is waited for, as `10m` or in milliseconds. It is then made ready, or its choice
   * takes the default.
   */
  readonly deadline?: number | string | undefined;
}

/** What `relink` takes. */
export interface RelinkOptions extends Omit<StartOptions, 'deadline'> {
  /** Renews this one link alone: a side's or a player's, by name, or else `referee` or `spectator`. */
  readonly seat?: string | undefined;
}

/** The battle with dice that nobody has seen, and none that a side throws for itself. */
export function withSecretDice(source: LogSource, rules: readonly AnyRule[]): Battle {
  const battle = loadBattle(source, { rules });
  const { header, length, format } = battle.log;
  const amended = battle.fork({ seed: freshSeed(), table: [] });
  if (length || format !== FORMAT) return amended;
  return loadBattle(Log.start({ ...header, dice: amended.terms.dice }), { rules });
}

/** The sides and players who have a place. One whom an undo has taken out of the battle keeps theirs. */
function playingAt(battle: Battle, before: readonly Seat[]): SideSeat[] {
  const kept = before.flatMap(({ side, player }) =>
    side === undefined || side === SPECTATOR ? [] : { side, player },
  );
  const all = [...kept, ...everySeat(battle)];
  return [...new Map(all.map((each) => [nameOfSeat(each), each])).values()];
}

/** The seat that `relink` names. A side or a player comes before the others of the same name. */
function seatToRenew(playing: readonly SideSeat[], name: string): Sender {
  const isTaken = playing.some((each) => nameOfSeat(each) === name);
  if (name === 'referee' && !isTaken) return REFEREE;
  if (name === 'spectator' && !isTaken) return SPECTATORS;
  return seatNamed(playing, name, ['seat']);
}

/** The captains that stay, and those asked for. A side's new one takes over from its players'. */
function captainsAfter(
  before: readonly Seat[],
  asked: Readonly<Record<string, string>> = {},
): Record<string, { readonly id: string }> {
  const staying = before.flatMap(({ side, player, captain }) =>
    side && captain && !Object.hasOwn(asked, side) ? [[player ?? side, captain] as const] : [],
  );
  const all = [...staying, ...Object.entries(asked)];
  return Object.fromEntries(all.map(([name, id]) => [name, { id }]));
}

/** A new token for every seat, or for one, and all the seats as they are then to be stored. */
export function invite(
  battle: Battle,
  options: RelinkOptions & { readonly id: string; readonly url: string },
  before: readonly Seat[] = [],
): { readonly seats: Seat[]; readonly invitations: SomeInvitations } {
  const { id, url, seat: only } = options;
  const playing = playingAt(battle, before);
  const captains = captainSeats(battle, captainsAfter(before, options.captains), playing);
  const everyone: Sender[] = [REFEREE, ...playing, SPECTATORS];
  const invited = new Map(
    (only === undefined ? everyone : [seatToRenew(playing, only)]).map((seat) => {
      const token = randomHex(24);
      return [nameOfSeat(seat), { link: `${url}/play/${id}#${token}`, token }];
    }),
  );

  const seats = everyone.map((seat): Seat => {
    const name = nameOfSeat(seat);
    const old = before.find((each) => nameOfSeat(each) === name);
    const captain = captains.find((each) => nameOfSeat(each) === name)?.captain;
    const token = invited.get(name)?.token;
    if (old && !token) return { ...old, captain };
    // A seat that is new, and not asked for, gets a token that nobody is told.
    return { ...old, ...seat, captain, hash: hashOfToken(token ?? randomHex(24), seat) };
  });

  const linksOf = (some: readonly SideSeat[]): Record<string, Invitation> =>
    Object.fromEntries(
      some.map(nameOfSeat).flatMap((name) => {
        const invitation = invited.get(name);
        return invitation ? [[name, invitation]] : [];
      }),
    );
  const [referee, spectator] = [REFEREE, SPECTATORS].map(({ side }) => invited.get(side));
  const invitations = {
    id,
    api: `${url}/battles/${id}`,
    ...(referee && { referee }),
    sides: linksOf(playing.filter(({ player }) => !player)),
    players: linksOf(playing.filter(({ player }) => player)),
    ...(spectator && { spectator }),
  };
  return { seats, invitations };
}
