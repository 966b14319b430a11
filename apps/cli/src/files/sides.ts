import { Option } from 'commander';
import { everySeat, seatNamed } from '#internal/combat';
import { nameOfSeat, type SideSeat } from 'enfilade/combat';
import { composed, exportLog, openReplay, SPECTATOR, suggest } from 'enfilade/engine';
import type { Replay, Sender } from 'enfilade/engine';
import type { Cli } from '../cli.ts';
import { Complaint } from '../complaint.ts';
import { filledIn } from '../options.ts';
import { openLog, SavedLog, type PartNeeded } from './logs.ts';

/** An accent is the same however it was typed. */
const among = (seats: readonly SideSeat[], name: string): SideSeat | undefined =>
  seats.find((seat) => nameOfSeat(seat) === name) ??
  seats.find((seat) => composed(nameOfSeat(seat)) === composed(name));

/** The side or the player that an option names. A mistake lists only those that the user has `seen`. */
export const seatTyped = (replay: Replay, name: string, option: string, seen = replay): SideSeat =>
  among(everySeat(replay), name) ?? seatNamed(everySeat(seen), name, [option]);

/** A misspelt side would quietly be taken for one that has no ships. */
function sideNamed(seats: readonly SideSeat[], name: string): string {
  const sides = seats.filter(({ player }) => player === undefined);
  const side = among(sides, name)?.side;
  if (side !== undefined) return side;
  const wayOut = among(seats, name)
    ? `That is a player: give --player ${name}.`
    : suggest(name, sides.map(nameOfSeat));
  throw new Complaint(`--side: This battle has no side "${name}". ${wayOut}`);
}

/** Who the user is: a side, a player with their side, or with neither flag the referee. */
export function senderOf(replay: Replay, flags: Sender): Sender {
  if (!seatFlagIn(flags)) return {};
  const seats = everySeat(replay);
  const { view } = replay.log.header;
  const { player: name, side: given = view } = flags;
  const side = given === undefined || given === view ? given : sideNamed(seats, given);
  if (name === undefined) return { side };
  if (side === SPECTATOR)
    throw new Complaint("--player: This is a spectator's view. Leave that out.");
  // A side is told the same of an enemy's player as of nobody.
  const players = seats.filter((seat) => seat.player && seat.side === (side ?? seat.side));
  const seat = among(players, name);
  if (seat) return seat;
  const where = side === undefined ? 'This battle' : `Side ${side}`;
  const wayOut = players.length
    ? suggest(name, players.map(nameOfSeat))
    : 'It has no players: give --side alone.';
  throw new Complaint(`--player: ${where} has no player "${name}". ${wayOut}`);
}

/** The one of these flags that was given, for a message. */
export function seatFlagIn({ side, player }: Sender): string | undefined {
  if (player !== undefined) return '--player';
  return side === undefined ? undefined : '--side';
}

/** The option by which a command that reads a log shows only one side's part of it. */
export const sideOption = (): Option =>
  new Option('--side <side>', 'use only what that side may see, as in its export').argParser(
    filledIn,
  );

/** The option that goes wherever `--side` does. */
export const playerOption = (): Option =>
  new Option('--player <name>', 'as --side, for one player of a side').argParser(filledIn);

/** A side's or a player's view of a log, or of its first commands. Its own view is left as it is. */
export function viewOf(cli: Cli, saved: SavedLog, flags: Sender, to?: number): Promise<SavedLog> {
  const { file, rules } = saved;
  return saved.namingFile(() => {
    const log = saved.log.upTo(to ?? saved.log.length);
    const { view } = log.header;
    const isPlain = flags.player === undefined && (flags.side === view || flags.side === SPECTATOR);
    const sender = isPlain ? { side: flags.side } : senderOf(openReplay(log, { rules }), flags);
    const seen =
      sender.side === undefined || sender.side === view ? log : exportLog(log, sender.side);
    return new SavedLog(cli, rules, file, seen, undefined, sender);
  });
}

/** Reads a log. Given a seat, it gives only that side's view, so a command cannot leak the rest. */
export async function openLogAs(
  cli: Cli,
  file: string,
  flags: Sender,
  need?: PartNeeded,
): Promise<SavedLog> {
  return seatFlagIn(flags)
    ? viewOf(cli, await openLog(cli, file), flags)
    : openLog(cli, file, need);
}
