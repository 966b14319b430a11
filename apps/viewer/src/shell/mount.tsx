import { createRoot } from 'react-dom/client';
import '../styles/index.css';
import { App } from './App.tsx';
import { applyTheme } from './Bar.tsx';

export function mount(): void {
  applyTheme();
  createRoot(document.getElementById('page') ?? document.body).render(<App />);
}
