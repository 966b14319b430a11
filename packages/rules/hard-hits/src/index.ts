export { hardHit, hardHits } from './hard-hits.ts';
