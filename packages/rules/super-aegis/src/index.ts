export * from './super-aegis.ts';
