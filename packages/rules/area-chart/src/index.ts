export { areaChart } from './area-chart.ts';
export * from './areas.ts';
