import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { present } from '../core/plain';
import { CATALOGUE } from '../rulesets/catalogue';
import { browserPlaces } from '../storage/browser';
import '../ui/theme.css';
import { App } from './app/App';

createRoot(present(document.getElementById('root'), 'root')).render(
  <StrictMode>
    <App places={browserPlaces(CATALOGUE)} />
  </StrictMode>,
);
