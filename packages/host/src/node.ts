export { folderBattles } from './node/folder.ts';
