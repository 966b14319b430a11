export { folderBattles } from './node/folder.ts';
export { captainWorkers } from './node/captain-workers.ts';
export type {
  CaptainKitSource,
  CaptainWorkerOptions,
  CaptainWorkers,
} from './node/captain-workers.ts';
