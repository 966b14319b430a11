// The engine's own rxjs, for a project that has an older one, or none.
export * from 'rxjs';
