import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { RunningServer } from '../../src/server/server.ts';
import { BUILD } from './build.ts';

export const HOTZONE = join(BUILD, 'dist/cli/main.js');
const PRETEND_NETWORK = new URL('pretend-network.mjs', import.meta.url).href;

/** The built `hotzone` command, serving a temporary data folder. It keeps its port across restarts. */
export class TestServer {
  readonly data: string;
  /** As printed, with the key. */
  address = '';
  origin = '';
  key = '';
  /** All that it has printed. */
  output = '';
  /** A command to start it through, such as one that sets a limit. */
  launcher: string[] = [];
  /** The built command, unless a test has installed another. */
  script = HOTZONE;
  #port = '0';
  #process: ChildProcess | undefined;
  #here: RunningServer | undefined;

  constructor(data = mkdtempSync(join(tmpdir(), 'hotzone-'))) {
    this.data = data;
  }

  async start(...flags: string[]) {
    const args = [this.script, '--no-open', '--port', this.#port, '--data', this.data, ...flags];
    const [program, ...rest] = [...this.launcher, process.execPath, '--import', PRETEND_NETWORK, ...args];
    const child = spawn(program!, rest, { env: { ...process.env, NO_COLOR: '1' } });
    this.#process = child;
    this.output = '';
    await new Promise<void>((resolve, reject) => {
      for (const stream of [child.stdout, child.stderr]) {
        stream.on('data', (text) => {
          this.output += text;
          if (this.output.includes('Ctrl+C')) resolve();
        });
      }
      child.on('close', () => reject(new Error(this.output)));
    });
    return this.#runningAt(/http:\S+/.exec(this.output)![0]);
  }

  /** Starts the command's server inside this process, which is far quicker. It prints nothing and takes no signal. */
  async startHere() {
    await import(PRETEND_NETWORK);
    const { startServer } = await import('../../src/server/server.ts');
    const appFolder = join(BUILD, 'dist/app');
    this.#here = await startServer({ dataFolder: this.data, appFolder, ports: [Number(this.#port)] });
    return this.#runningAt(`http://127.0.0.1:${this.#here.port}/?key=${this.#here.access.key}`);
  }

  #runningAt(address: string) {
    this.address = address;
    const url = new URL(address);
    [this.origin, this.key, this.#port] = [url.origin, url.searchParams.get('key')!, url.port];
    return this;
  }

  async stop(signal: NodeJS.Signals = 'SIGTERM') {
    await this.#here?.close();
    this.#here = undefined;
    const child = this.#process;
    if (child?.kill(signal)) await once(child, 'close');
  }

  /** A request to /api, with the GM's key. */
  api(path: string, init: RequestInit = {}) {
    return fetch(`${this.origin}/api/${path}`, { ...init, headers: { Authorization: `Bearer ${this.key}` } });
  }

  async dispose() {
    await this.stop('SIGKILL');
    rmSync(this.data, { recursive: true, force: true });
  }
}
