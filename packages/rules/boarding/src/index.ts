export * from './boarding.ts';
export { Board } from './capture.ts';
export { BoardersFought, BoardersLanded, PartiesSent, RaidRolled } from './events.ts';
export { ShieldDropped, ShieldRaised, ShipCaptured, TransportBlocked } from './events.ts';
export { Raid } from './raids.ts';
export { DropShield, RaiseShield } from './shields.ts';
