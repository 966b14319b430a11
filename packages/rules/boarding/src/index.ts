export * from './boarding.ts';
