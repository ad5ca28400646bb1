/** Work that is typed but not yet used goes in the browser's storage at once, as iOS closes a tab without asking. */

const PREFIX = 'hotzone-';

export function keptAs<Work>(key: string): Work | undefined {
  return JSON.parse(localStorage.getItem(PREFIX + key) ?? 'null') ?? undefined;
}

/** With no `work`, it forgets what was kept. */
export function keep(key: string, work?: unknown): void {
  if (work === undefined) localStorage.removeItem(PREFIX + key);
  else {
    try {
      localStorage.setItem(PREFIX + key, JSON.stringify(work));
    } catch {
      // A full store must not stop the typing, and the form still holds it. An older text must not pass for it.
      keep(key);
    }
  }
}
