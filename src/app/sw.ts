import { type PrecacheEntry, precacheAndRoute } from 'workbox-precaching';

/** The service worker, which keeps all of the app's code so that it works with no network or no server. */

declare const self: {
  /** The build puts the list of the app's files here. */
  __WB_MANIFEST: PrecacheEntry[];
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
};

/** Under `hotzone`, the page always comes from the server, so that an old app never talks to a newer server. */
const hasServer = location.search === '?server';

precacheAndRoute(
  self.__WB_MANIFEST.filter(({ url }) => !hasServer || url.startsWith('assets/')),
  { ignoreURLParametersMatching: [/./] },
);

// With no server, a new version waits until every tab is closed, so that it never arrives in mid-game.
if (hasServer) void self.skipWaiting();
addEventListener('activate', () => void self.clients.claim());
