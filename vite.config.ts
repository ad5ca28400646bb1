import { resolve } from 'node:path';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { chunkOf } from './scripts/chunks.ts';

const BACKGROUND = '#121316';
/** Safari 15 has faulty class fields, so they are compiled away. As plain assignments they cost nothing. */
const transform = { assumptions: { setPublicClassFields: true } };

export default defineConfig({
  root: 'src/app',
  // The static build must work from any sub-path.
  base: './',
  build: {
    outDir: resolve(process.env.HOTZONE_BUILD ?? '.', 'dist/app'),
    emptyOutDir: true,
    // The oldest browsers that the players' pages work in. public/browser-check.js turns older ones away.
    target: ['chrome90', 'edge90', 'firefox91', 'safari15', 'ios15'],
    // The app bundles other people's libraries, font and icons, whose licences must travel with it.
    license: { fileName: 'licenses.md' },
    // The server's content security policy allows no font or script in a data URL.
    assetsInlineLimit: 0,
    // The benchmark holds the first load to its budget, which is in gzipped bytes.
    chunkSizeWarningLimit: 1000,
    rolldownOptions: {
      // The icons' "use client" means nothing outside a server-rendered app.
      checks: { moduleLevelDirective: false },
      transform,
      output: {
        codeSplitting: {
          groups: [{ debugName: 'screens', name: chunkOf, includeDependenciesRecursively: false }],
        },
      },
    },
  },
  worker: { format: 'es', rolldownOptions: { transform } },
  plugins: [
    VitePWA({
      strategies: 'injectManifest',
      integration: {
        configureCustomSWViteBuild: (config) => void Object.assign(config, { logLevel: 'warn' }),
      },
      srcDir: '.',
      filename: 'sw.ts',
      // gm-app.tsx registers the service worker, once it knows whether there is a server.
      injectRegister: false,
      manifestFilename: 'hotzone.webmanifest',
      manifest: {
        name: 'Hotzone',
        short_name: 'Hotzone',
        description: 'Radiation for tabletop role-playing games',
        display: 'standalone',
        background_color: BACKGROUND,
        theme_color: BACKGROUND,
        icons: [
          { src: 'icons/icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icons/icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icons/icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
      injectManifest: {
        globPatterns: ['index.html', 'browser-check.js', 'assets/**', 'icons/*.svg'],
        rollupFormat: 'iife',
      },
    }),
  ],
});
