import { useEffectEvent, useLayoutEffect } from 'react';
import type { Action } from './context.ts';
import { useTable } from './context.ts';

const MOD = /Mac|iPhone|iPad/.test(navigator.userAgent) ? '⌘' : 'Ctrl';

export function shortcutText(key: string): string {
  return key.replace(/\b\w/g, (letter) => letter.toUpperCase()).replace('Mod', MOD);
}

function keyOf({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  if (!ctrlKey && !metaKey) return key.toLowerCase();
  return key.toLowerCase() === 'y' ? 'mod+shift+z' : `mod+${shiftKey ? 'shift+' : ''}${key.toLowerCase()}`;
}

export function useShortcuts(actions: readonly Action[]): void {
  const table = useTable();
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const isTyping = (event.target as Element).matches?.('input:not([type=checkbox]), select, textarea');
    if (isTyping || event.altKey || event.defaultPrevented) return;
    const pressed = keyOf(event);
    // A held key must not run round after round.
    if (event.repeat && !pressed.startsWith('mod+')) return;
    const action = actions.find(({ key }) => key === pressed);
    if (!action || action.applies?.(table) === false || action.isReady?.(table) === false) return;
    if (!action.worksInDialogs && document.querySelector('dialog[open]')) return;
    event.preventDefault();
    action.run(table);
  });
  // Before the first paint, so that no key is lost while the table is already in view.
  useLayoutEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
}
