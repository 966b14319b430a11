export { toldTo } from './told.ts';
