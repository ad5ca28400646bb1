import { Audience } from './audience.ts';
import type { DataFolder } from './data-folder.ts';
import type { Listener } from './listener.ts';

/** Whether phones can reach Hotzone. Every start is unshared until that is asked for, whatever the last one was. */
export class SharingSwitch {
  /** Present while it is shared. */
  audience: Audience | undefined;
  readonly #data: DataFolder;
  readonly #listener: Listener;
  /** Two tabs may ask at once, and only one at a time can move the listener. */
  #turning: Promise<unknown> = Promise.resolve();

  constructor(data: DataFolder, listener: Listener) {
    this.#data = data;
    this.#listener = listener;
  }

  start(ports: readonly number[], isOn: boolean): Promise<void> {
    return this.#become(isOn, () => this.#listener.open(ports, isOn));
  }

  turn(isOn: boolean): Promise<void> {
    const turned = this.#turning.then(async () => {
      if (isOn !== (this.audience !== undefined)) await this.#become(isOn, () => this.#listener.reopen(isOn));
    });
    this.#turning = turned.catch(() => {});
    return turned;
  }

  async #become(isOn: boolean, listen: () => Promise<void>): Promise<void> {
    this.audience?.dismiss();
    this.audience = undefined;
    const audience = isOn ? await Audience.of(this.#data) : undefined;
    try {
      await listen();
    } catch (error) {
      audience?.close();
      throw error;
    }
    this.audience = audience;
  }
}
