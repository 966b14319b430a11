export { builtInRules } from './catalogue.ts';
export * from './reading/index.ts';
export * from './telling/index.ts';
