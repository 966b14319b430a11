// Prints a log of a million events. It runs outside jest, whose sandbox makes hashing very slow.
import { readFileSync } from 'node:fs';
import { Log, readLog } from 'enfilade/event-log';

/** The commands of this log must leave the ships as they were, since they are repeated. */
const round = readLog(readFileSync(process.argv[2]));
const commands = Array.from({ length: round.length }, (_, at) => round.entry(at + 1));
const log = Log.start(round.header);
for (let last = 0; last < 1_000_000;) {
  const shift = last;
  for (const command of commands) {
    const events = command.events.map((event) => ({
      ...event,
      n: ++last,
      causes: event.causes.map((cause) => cause + shift),
    }));
    log.append({ ...command, n: log.length + 1, events, rolls: [] });
  }
}
process.stdout.write(log.text());
