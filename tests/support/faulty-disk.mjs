/** Loaded ahead of the command with `--import`, this gives its disk the fault that DISK_FAULT names. */
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

const refusal = () => Object.assign(new Error('operation not permitted'), { code: 'EPERM' });

/** Has `change` stand between the program and both forms of a call. It may throw, or give other arguments. */
function intercept(name, change) {
  const [later, now] = [fs[name], fs[`${name}Sync`]];
  fs[`${name}Sync`] = (...args) => now(...change(args));
  fs[name] = (...args) => {
    try {
      later(...change(args));
    } catch (error) {
      process.nextTick(args.at(-1), error);
    }
  };
}

const FAULTS = {
  /** A virus scanner has each file open when it is first renamed. */
  scanner() {
    let isHeld = false;
    intercept('rename', (args) => {
      isHeld = !isHeld;
      if (isHeld) throw refusal();
      return args;
    });
  },
  /** The process is killed at its KILL_AT-th call that changes a campaign's files. A write gets half-way first. */
  kill() {
    let left = Number(process.env.KILL_AT);
    const { writeFileSync } = fs;
    const step = (before = () => {}) => {
      if (--left > 0) return;
      before();
      process.kill(process.pid, 'SIGKILL');
    };
    fs.writeFileSync = (file, bytes, ...rest) => {
      if (typeof bytes !== 'string') step(() => writeFileSync(file, bytes.subarray(0, bytes.length / 2)));
      writeFileSync(file, bytes, ...rest);
    };
    for (const name of ['rename', 'utimes'])
      intercept(name, (args) => {
        if (args[0].includes('campaigns')) step();
        return args;
      });
  },
  /** Times are kept to two seconds. */
  fat32() {
    const coarse = (time) => new Date(time - (time % 2000));
    intercept('utimes', ([path, accessed, changed, ...rest]) => [path, accessed, coarse(changed), ...rest]);
  },
};

FAULTS[process.env.DISK_FAULT]();
syncBuiltinESMExports();
