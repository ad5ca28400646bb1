import { resolve } from 'node:path';
import { defineConfig } from 'vite';

/** The command is bundled because Node takes longer to load many small files than most commands take to run. */
export default defineConfig({
  build: {
    ssr: 'src/cli/main.ts',
    target: 'node20',
    outDir: resolve(process.env.HOTZONE_BUILD ?? '.', 'dist/cli'),
    license: { fileName: 'licenses.md' },
    // Chunks lie as deep as their sources do, so that paths from `import.meta.url` hold in both.
    rolldownOptions: { output: { chunkFileNames: '[name]-[hash].js' } },
  },
  ssr: {
    noExternal: ['commander', 'fastest-levenshtein', 'image-meta', 'picocolors', 'pure-rand', 'yaml', 'zod'],
  },
});
