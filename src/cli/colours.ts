import picocolors from 'picocolors';

/** Left to itself, picocolors also colours a pipe on Windows and wherever CI is set. */
export const colours = picocolors.createColors(
  picocolors.isColorSupported && (process.stdout.isTTY === true || Number(process.env.FORCE_COLOR) > 0),
);
