/** Shows what is being done while `work` runs, on a terminal only, and then wipes it. */
export async function withProgress<T>(doing: string, work: () => T | Promise<T>): Promise<T> {
  if (!process.stderr.isTTY) return work();
  const line = `${doing}...`;
  process.stderr.write(line);
  try {
    return await work();
  } finally {
    process.stderr.write(`\r${' '.repeat(line.length)}\r`);
  }
}
