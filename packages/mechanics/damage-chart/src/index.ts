export * from './allocate.ts';
export { defaultDefender, type Box, type ChartWeapon, type Choice } from './boxes.ts';
export { cellsOf, columnLetter, ROWS, STANDARD_CHART, type Cell, type Chart } from './chart.ts';
export { damageChart, type DamageChartModule } from './damage-chart.ts';
export { canLoseBox, destroyBox, type NamedBox } from './destroying.ts';
export { BoxesDestroyed, boxesLost, ControlLost, ControlRegained } from './events.ts';
export { reachedExcess, RowStruck } from './events.ts';
export type { BoxLoss, Loss, RowChoice, Strike } from './events.ts';
export { BOX_LIMITS, ChartFields, hasChart } from './fields.ts';
export { lossesAlong } from './foresee.ts';
export {
  CONTROLS,
  ENGINES,
  EXCESS,
  inFull as fullSystemName,
  SYSTEMS,
  WARP_ENGINES,
} from './names.ts';
export { defended } from './defender.ts';
export { boxesLeft, isUncontrolled, newSheet, trackValue } from './sheet.ts';
export type { DamageSheet, SheetFields, Three } from './sheet.ts';
export * from './state.ts';
export * from './tokens.ts';
export * from './walk.ts';
