import { memo, type ReactNode } from 'react';
import { Button, type ButtonProps, IconButton } from '../ui/button.tsx';
import { useStable } from '../ui/memo.ts';
import { ACTIONS, type ActionId } from './actions.tsx';
import type { Action } from './context.ts';
import { useTable } from './context.ts';
import { shortcutText } from './shortcuts.ts';

const [SteadyButton, SteadyIconButton] = [memo(Button), memo(IconButton)];

/** The button for an action, or nothing where the action does not apply. */
export function ActionButton({
  of,
  isIcon,
  ...rest
}: ButtonProps & { of: ActionId | Action; isIcon?: boolean }): ReactNode {
  const table = useTable();
  const action = typeof of === 'string' ? ACTIONS[of] : of;
  const onClick = useStable(() => action.run(table));
  if (action.applies?.(table) === false) return null;
  const label = action.labelIn?.(table.state) ?? action.label;
  const props = {
    icon: action.iconIn?.(table.state) ?? action.icon,
    disabled: action.isReady?.(table) === false,
    'aria-pressed': action.isOn?.(table),
    title: action.key ? `${label} (${shortcutText(action.key)})` : undefined,
    onClick,
    ...rest,
  };
  return isIcon ? (
    <SteadyIconButton label={label} {...props} />
  ) : (
    <SteadyButton {...props}>{label}</SteadyButton>
  );
}
