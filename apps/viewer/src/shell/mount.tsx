import { createRoot } from 'preact/compat/client';
import { isSeatPage, SeatPage } from '../served/SeatPage.tsx';
import '../styles/index.css';
import { App } from './App.tsx';
import { applyTheme } from './Bar.tsx';

export function mount(): void {
  applyTheme();
  createRoot(document.getElementById('page') ?? document.body).render(
    isSeatPage() ? <SeatPage /> : <App />,
  );
}
