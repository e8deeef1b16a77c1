import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { present } from '../core/plain';
import '../ui/theme.css';
import { PlayerApp } from './PlayerApp';

createRoot(present(document.getElementById('root'), 'root')).render(
  <StrictMode>
    <PlayerApp />
  </StrictMode>,
);
