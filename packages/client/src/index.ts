export { connect, type ConnectOptions } from './connect.ts';
export type { TimeLeft } from './time-left.ts';
export { HostError, isHostError, isPassing, type SeatAddress } from './transport.ts';
export type {
  Connection,
  RemoteBattle,
  RemoteAnswerOptions,
  RemoteOptions,
  RemoteOutcome,
} from './remote-battle.ts';
