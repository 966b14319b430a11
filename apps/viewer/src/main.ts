import { config } from 'zod/mini';
import { loadPlugins } from './opening/plugins.ts';
import { mount } from './shell/mount.tsx';
import { serve } from './worker/serve.ts';

// The page's policy forbids the code that zod would compile.
config({ jitless: true });
loadPlugins();

// The page's scripts are its workers' too, so that the engine is in the file only once.
if (typeof document === 'undefined') serve();
else mount();
