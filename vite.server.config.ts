import { defineConfig } from 'vite';

export default defineConfig({
  publicDir: false,
  build: { ssr: 'src/server/cli.ts', outDir: 'dist-server', target: 'node20' },
});
