export { StationArcFields } from './fields.ts';
export { arcOf, shareOf, stationLimits } from './limits.ts';
export type { Arc, ArcTerms, Share } from './limits.ts';
export { stationArcs } from './station-arcs.ts';
