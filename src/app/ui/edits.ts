import { type Control, controlsIn } from './checks.ts';

/** Which boxes hold something that a person put there and that nothing has used yet. */

const beforeEdit = new WeakMap<Control, string>();

function isTick(control: Control): control is HTMLInputElement {
  return control.type === 'checkbox' || control.type === 'radio';
}

export function contentOf(control: Control): string {
  return isTick(control) ? String(control.checked) : control.value.trim();
}

function firstContentOf(control: Control): string {
  if (isTick(control)) return String(control.defaultChecked);
  if (!(control instanceof HTMLSelectElement)) return control.defaultValue.trim();
  const options = [...control.options];
  return (options.find(({ defaultSelected }) => defaultSelected) ?? options[0])?.value ?? '';
}

/** Ticks and menus take effect at once unless a form reads them by name. */
export function canBeLost(control: Control): boolean {
  if (control.closest('[data-kept]') || ['search', 'range', 'file', 'color'].includes(control.type))
    return false;
  return isTick(control) || control instanceof HTMLSelectElement ? !!(control.form && control.name) : true;
}

/** Call it on each `input` event, before React has seen that. */
export function noteEdit(control: Control): void {
  if (canBeLost(control) && !beforeEdit.has(control)) beforeEdit.set(control, firstContentOf(control));
}

/** Gives a box what `contentOf` gave, as if a person had. It gives whether the box could take that. */
export function putBack(control: Control, content: string): boolean {
  if (contentOf(control) === content) return true;
  noteEdit(control);
  if (isTick(control)) {
    // Choosing one radio button is what clears the others.
    if (control.type === 'checkbox' || content === 'true') control.click();
    return true;
  }
  if (control instanceof HTMLSelectElement && ![...control.options].some(({ value }) => value === content))
    return false;
  // React takes no notice of a value that is set on the box itself.
  Reflect.set(Object.getPrototypeOf(control), 'value', content, control);
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

export function isUnused(control: Control): boolean {
  return beforeEdit.has(control) && beforeEdit.get(control) !== contentOf(control);
}

export function unusedIn(root: Element): Control[] {
  return controlsIn(root).filter(isUnused);
}

/** Counts these boxes as used. It gives a function that takes that back, for when they were refused. */
export function markUsed(controls: readonly Control[]): () => void {
  const edited = controls.flatMap((control) =>
    beforeEdit.has(control) ? [[control, beforeEdit.get(control)!] as const] : [],
  );
  for (const [control] of edited) beforeEdit.delete(control);
  return () => {
    for (const [control, before] of edited) beforeEdit.set(control, before);
  };
}
