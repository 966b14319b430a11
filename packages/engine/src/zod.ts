// The engine's own zod, for a project that has an older one, or none.
export * from 'zod';
