import { playersOf, sidesIn } from 'enfilade/combat';
import { freshSeed, loadBattle, SetupError, suggest } from 'enfilade/engine';
import type { AnyRule, Battle, LogSource } from 'enfilade/engine';
import { FORMAT, Log } from 'enfilade/event-log';
import { hashOfToken, nameOf, randomHex, REFEREE, SPECTATORS } from './seats.ts';
import type { Seat, Sitter } from './seats.ts';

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
  /** Milliseconds for which a seat is waited for. It is then made ready, or its choice takes the default. */
  readonly deadline?: number | undefined;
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

/** Everyone who has a place at a battle. One whom an undo has taken out of it keeps theirs. */
function sittersAt(battle: Battle, before: readonly Seat[]): Sitter[] {
  const inPlay = [battle.at(0), battle.state].flatMap((state) =>
    sidesIn(state).flatMap((side) => [
      { side },
      ...playersOf(state, side).map((player) => ({ side, player })),
    ]),
  );
  const all: Sitter[] = [REFEREE, ...before, ...inPlay, SPECTATORS];
  return [...new Map(all.map((each) => [nameOf(each), each])).values()];
}

const wrong = (option: string, message: string): SetupError =>
  new SetupError([{ path: [option], message }]);

/** The one that an option names. A side or a player comes before `others` of the same name. */
function named(
  sitters: readonly Sitter[],
  option: string,
  name: string,
  others: Readonly<Record<string, Sitter>> = {},
): Sitter {
  const known = new Map(Object.entries(others));
  for (const each of sitters) {
    if (each.side !== undefined && !each.spectator) known.set(each.player ?? each.side, each);
  }
  const found = known.get(name);
  if (found) return found;
  const kind = sitters.some(({ player }) => player) ? 'side or player' : 'side';
  throw wrong(option, `This battle has no ${kind} "${name}". ${suggest(name, [...known.keys()])}`);
}

/** Each seat's captain, by the seat's name. A side's captain takes over from those of its players. */
function captainsAt(
  sitters: readonly Sitter[],
  before: readonly Seat[],
  asked: Readonly<Record<string, string>>,
): ReadonlyMap<string | undefined, string | undefined> {
  const captains = new Map(before.map((seat) => [nameOf(seat), seat.captain]));
  for (const [name, id] of Object.entries(asked)) {
    captains.set(nameOf(named(sitters, 'captains', name)), id);
  }
  for (const { side, player } of sitters) {
    if (player === undefined || captains.get(side) === undefined) continue;
    if (Object.hasOwn(asked, player)) {
      const message = `A captain plays all of side ${side}, with ${player}'s ships. Name the side or its players, and not both.`;
      throw wrong('captains', message);
    }
    captains.delete(player);
  }
  return captains;
}

/** A new token for every seat, or for one, and all the seats as they are then to be stored. */
export function invite(
  battle: Battle,
  options: RelinkOptions & { readonly id: string; readonly url: string },
  before: readonly Seat[] = [],
): { readonly seats: Seat[]; readonly invitations: SomeInvitations } {
  const { id, url, seat: only } = options;
  const sitters = sittersAt(battle, before);
  const captains = captainsAt(sitters, before, options.captains ?? {});
  const others = { referee: REFEREE, spectator: SPECTATORS };
  const invited = (only === undefined ? sitters : [named(sitters, 'seat', only, others)]).map(
    (sitter) => {
      const token = randomHex(24);
      return { sitter, invitation: { link: `${url}/play/${id}#${token}`, token } };
    },
  );
  const invitationOf = (name: string | undefined): Invitation | undefined =>
    invited.find(({ sitter }) => nameOf(sitter) === name)?.invitation;
  const listed = (isListed: (sitter: Sitter) => unknown): Record<string, Invitation> =>
    Object.fromEntries(
      invited.flatMap((each) =>
        isListed(each.sitter) ? [[nameOf(each.sitter), each.invitation]] : [],
      ),
    );

  const seats = sitters.map((sitter): Seat => {
    const name = nameOf(sitter);
    const old = before.find((each) => nameOf(each) === name);
    const { side, player, spectator } = sitter;
    const token = invitationOf(name)?.token;
    const captain = captains.get(name);
    if (old && !token) return { ...old, captain };
    // A seat that is new, and not asked for, gets a token that nobody is told.
    return { ...old, side, player, spectator, captain, hash: hashOfToken(token ?? randomHex(24)) };
  });
  const [referee, spectator] = [REFEREE, SPECTATORS].map((each) => invitationOf(nameOf(each)));
  const invitations = {
    id,
    api: `${url}/battles/${id}`,
    ...(referee && { referee }),
    sides: listed(({ side, player, spectator }) => side && !player && !spectator),
    players: listed(({ player }) => player),
    ...(spectator && { spectator }),
  };
  return { seats, invitations };
}
