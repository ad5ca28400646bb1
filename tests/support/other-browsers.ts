/** The machine's own Firefox and WebKit, which Playwright cannot drive, behind one small interface. */
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { onPath } from './chromium.ts';

/** One window. Elements are named by XPath, and must be there already. */
export interface Tab {
  goto(address: string): Promise<unknown>;
  reload(): Promise<unknown>;
  evaluate<T>(work: (...args: never[]) => T, ...args: unknown[]): Promise<T>;
  click(xpath: string): Promise<unknown>;
  type(xpath: string, text: string): Promise<unknown>;
  chooseFile(xpath: string, path: string): Promise<unknown>;
}

/** Is given each piece of tidying as it becomes due. They are to be run last first. */
type Later = (tidy: () => unknown) => void;

interface OtherBrowser {
  isInstalled: boolean;
  /** Debian's names for what it needs. */
  packages: string;
  /** Gives a way to open windows. */
  start(later: Later): Promise<() => Promise<Tab>>;
}

const START_MS = 90_000;

/** An environment in which a browser neither reads nor leaves anything in the user's own folders. */
function privateHome(later: Later) {
  const home = mkdtempSync(join(tmpdir(), 'hotzone-browser-'));
  later(() => rmSync(home, { recursive: true, force: true, maxRetries: 10 }));
  return { PATH: process.env.PATH, HOME: home, XDG_RUNTIME_DIR: home, LANG: 'C.UTF-8' };
}

const FIREFOX = onPath('firefox-esr');

/** Puppeteer's own settings already turn off updates, telemetry and safe browsing. */
const QUIET_FIREFOX = {
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'dom.push.connection.enabled': false,
  // No name is looked up, so whatever is left can reach nothing but an address that the test gives.
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.proxy.type': 0,
};

async function startFirefox(later: Later) {
  const { launch } = await import('puppeteer-core');
  const browser = await launch({
    browser: 'firefox',
    executablePath: FIREFOX,
    env: privateHome(later),
    extraPrefsFirefox: QUIET_FIREFOX,
    defaultViewport: { width: 1280, height: 800 },
    timeout: START_MS,
  });
  later(() => browser.close());
  return async (): Promise<Tab> => {
    const page = await browser.newPage({ type: 'window' });
    page.setDefaultTimeout(START_MS);
    return {
      goto: (address) => page.goto(address),
      reload: () => page.reload(),
      evaluate: (work, ...args) => page.evaluate(work, ...args),
      click: (xpath) => page.click(`xpath/${xpath}`),
      type: (xpath, text) => page.type(`xpath/${xpath}`, text),
      chooseFile: async (xpath, path) => (await page.$(`xpath/${xpath}`)).uploadFile(path),
    };
  };
}

async function stop(child: ChildProcess) {
  if (child.kill()) await once(child, 'exit');
}

async function startWebKit(later: Later) {
  const { Builder, By } = await import('selenium-webdriver');
  const { findFreePort } = await import('selenium-webdriver/net/portprober.js');
  // WebKitGTK needs a screen. Xvfb picks a free one, and writes its number once it is ready.
  const screen = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1440x900x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  later(() => stop(screen));
  const DISPLAY = `:${String(await once(screen.stdout, 'data')).trim()}`;
  const env = { ...privateHome(later), DISPLAY, WEBKIT_DISABLE_COMPOSITING_MODE: '1', NO_AT_BRIDGE: '1' };
  const port = await findFreePort('127.0.0.1');
  const server = spawn('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], { env, stdio: 'ignore' });
  later(() => stop(server));
  const address = `http://127.0.0.1:${port}`;
  await expect(() => fetch(`${address}/status`)).toPass({ timeout: START_MS });
  const driver = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(address)
    .withCapabilities({ browserName: 'MiniBrowser' })
    .build();
  later(() => driver.quit());
  return async (): Promise<Tab> => {
    await driver.switchTo().newWindow('window');
    await driver.manage().window().setRect({ width: 1280, height: 860 });
    const handle = await driver.getWindowHandle();
    const here = () => driver.switchTo().window(handle);
    const find = (xpath: string) => here().then(() => driver.findElement(By.xpath(xpath)));
    const type = async (xpath: string, text: string) => (await find(xpath)).sendKeys(text);
    return {
      goto: (address) => here().then(() => driver.get(address)),
      reload: () => here().then(() => driver.navigate().refresh()),
      evaluate: (work, ...args) => here().then(() => driver.executeScript(work, ...args)),
      click: async (xpath) => (await find(xpath)).click(),
      type,
      chooseFile: type,
    };
  };
}

export const OTHER_BROWSERS: Record<string, OtherBrowser> = {
  Firefox: { isInstalled: Boolean(FIREFOX), packages: 'firefox-esr', start: startFirefox },
  WebKit: {
    isInstalled: Boolean(onPath('WebKitWebDriver') && onPath('Xvfb')),
    packages: 'webkit2gtk-driver and xvfb',
    start: startWebKit,
  },
};
