export { SuicideLine, WeaselLine } from './arming.ts';
export { shuttlesAboard, ShuttleFields } from './bays.ts';
export { LaunchShuttle, ShuttleLaunched, WeaselVoided, type ShuttleKind } from './events.ts';
export { shuttles } from './shuttles.ts';
export { voidWeasel } from './weasels.ts';
