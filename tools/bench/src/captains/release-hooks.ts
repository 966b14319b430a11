import type { ResolveHook } from 'node:module';

/** Whoever imports a part of Enfilade by name gets this checkout's. */
export const resolve: ResolveHook = (specifier, context, next) =>
  next(
    specifier,
    specifier.startsWith('enfilade/') ? { ...context, parentURL: import.meta.url } : context,
  );
