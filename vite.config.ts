import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  // Relative addresses let the build work under any sub-path.
  base: './',
  plugins: [react(), tailwindcss()],
});
