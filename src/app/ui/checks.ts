import { Refusal } from '../../base/refusal.ts';
import type { InvalidValue } from '../../base/validate.ts';
import { complain } from './notice.tsx';

/** How a box refuses what was typed into it: the text stays, the box is marked, and a notice names both. */

export type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** Throws a `Refusal` for text that will not do. It is not asked about an empty box. */
export type Check = (text: string) => unknown;

interface Conduct {
  check: Check | undefined;
  /** For a box that takes effect by itself: makes it do so, and gives false if its text is refused. */
  settle: (() => boolean) | undefined;
}

const conducts = new WeakMap<Control, Conduct>();

export function setConduct(control: Control, conduct: Conduct): void {
  conducts.set(control, conduct);
}

export function controlsIn(root: Element): Control[] {
  return [...root.querySelectorAll<Control>('input, select, textarea')];
}

export function labelOf(control: Control): string {
  const label = control.labels?.[0];
  const own = control.ariaLabel ?? (label?.querySelector('span') ?? label)?.textContent.trim() ?? '';
  // A form may have a "Damage" for each level, so a box goes by its group's name too.
  const group = control.closest<HTMLElement>('[data-group]')?.dataset.group;
  return group ? `${group}, ${own.replace(/^\d+\. /, '')}` : own;
}

/** Why a box cannot be used as it stands, if it cannot. */
export function faultIn(control: Control): string | undefined {
  if (control.disabled) return undefined;
  const text = control.value.trim();
  if (text === '') return control.required ? 'this cannot be empty' : undefined;
  try {
    conducts.get(control)?.check?.(text);
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
  return control.validationMessage || undefined;
}

/** Brings a box into view, wherever it is folded away, and puts the cursor in it. */
export function reveal(control: Control): void {
  for (let at = control.closest('details'); at; at = at.parentElement!.closest('details')) at.open = true;
  control.dispatchEvent(new Event('reveal', { bubbles: true }));
  control.focus();
}

export function refuse(control: Control, fault: string): void {
  control.ariaInvalid = 'true';
  complain([labelOf(control), fault].filter(Boolean).join(': '));
}

/** A command's refusal names a value by its keys, as in `characters #1, hp`. A GM knows it by its box's label. */
export function refuseWhereMeant(form: HTMLFormElement, refusal: unknown): void {
  if (!(refusal instanceof Refusal && 'fault' in refusal)) return;
  const { path, fault } = refusal as InvalidValue;
  const keys = `.${path.filter((key) => typeof key === 'string').join('.')}.`;
  const [control] = controlsIn(form)
    .filter(({ name, type }) => type !== 'hidden' && name && keys.includes(`.${name}.`))
    .sort((a, b) => b.name.length - a.name.length);
  if (!control) return;
  reveal(control);
  refuse(control, fault);
}

/** Whether the boxes that no submit button answers for have all taken effect. If not, the first that has not is refused. */
export function isSettled(root: Element): boolean {
  return controlsIn(root).every((control) => {
    const settle = conducts.get(control)?.settle;
    if (!settle) return control.form || !control.value.trim() || passes(control);
    if (settle()) return true;
    reveal(control);
    return false;
  });
}

function passes(control: Control): boolean {
  const fault = faultIn(control);
  if (fault === undefined) return true;
  reveal(control);
  refuse(control, fault);
  return false;
}

/** Whether every box in `root` can be used. If not, the first that cannot is refused. */
export function isSound(root: Element): boolean {
  return controlsIn(root).every(passes);
}
