import ReconnectingWebSocket from 'partysocket/ws';

/** The server is on this machine or this network, so trying again every second costs nothing. */
const TIMING = { minReconnectionDelay: 1000, maxReconnectionDelay: 1000, connectionTimeout: 15_000 };

/** A socket to the server that stays connected until `signal` aborts. `key` says who is asking. */
export function liveSocket(path: string, key: string, signal: AbortSignal): ReconnectingWebSocket {
  const address = new URL(path, location.href).href.replace(/^http/, 'ws');
  const socket = new ReconnectingWebSocket(address, key, TIMING);
  // A phone that has slept or changed network may not know that its socket is dead.
  document.addEventListener('visibilitychange', () => document.hidden || socket.reconnect(), { signal });
  addEventListener('online', () => socket.reconnect(), { signal });
  signal.addEventListener('abort', () => {
    // Browsers report a socket that is closed in mid-handshake as a failure, so that one is let finish.
    if (socket.readyState !== socket.CONNECTING) socket.close();
    else
      for (const outcome of ['open', 'error'] as const)
        socket.addEventListener(outcome, () => socket.close());
  });
  return socket;
}
