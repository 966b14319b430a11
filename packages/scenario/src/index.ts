export { builtInRules } from './catalogue.ts';
export * from './reading/index.ts';
export * from './telling/index.ts';
export { shipFileOf } from './ship-file.ts';
export { pickersIn } from './pickers.ts';
