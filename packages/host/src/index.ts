export { memoryBattles, type BattleRecord, type BattleStore } from './battle-store.ts';
export type { AskCaptain, CaptainTask } from '#internal/captains';
export { createHost, type Host, type HostOptions } from './host.ts';
export type { Invitation, Invitations, RelinkOptions } from './invitations.ts';
export type { SomeInvitations, StartOptions } from './invitations.ts';
export { HOST_LIMITS } from './limits.ts';
export type { KeptBattle } from './listing.ts';
export type { Times } from './times.ts';
export type { Seat } from './seats.ts';
