import { createRoot } from 'preact/compat/client';
import { config } from 'zod/mini';
import { loadPlugins } from './opening/plugins.ts';
import { isSeatPage, SeatPage } from './served/SeatPage.tsx';
import { App } from './shell/App.tsx';
import { applyTheme } from './shell/Bar.tsx';
import './styles/index.css';
import { serve } from './worker/serve.ts';

// The page's policy forbids the code that zod would compile.
config({ jitless: true });
loadPlugins();

// The page's scripts are its workers' too, so that the engine is in the file only once.
if (typeof document === 'undefined') serve();
else {
  applyTheme();
  const page = isSeatPage() ? <SeatPage /> : <App />;
  createRoot(document.getElementById('page') ?? document.body).render(page);
}
