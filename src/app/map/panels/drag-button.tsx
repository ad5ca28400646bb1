import { GripVertical } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { Button, type ButtonProps } from '../../ui/button.tsx';
import { hasStrayed } from '../canvas/pointer.ts';

/** A button that can be pressed, or dragged out over the map. `onDragOut` is to take the pointer over. */
export function DragButton({
  onDragOut,
  ...rest
}: ButtonProps & { onDragOut: (pointer: PointerEvent) => void }): ReactNode {
  const press = useRef<PointerEvent>(undefined);
  return (
    <Button
      icon={GripVertical}
      className="grow map-drag-button"
      onPointerDown={({ currentTarget, nativeEvent }) => {
        if (nativeEvent.button !== 0) return;
        press.current = nativeEvent;
        currentTarget.setPointerCapture(nativeEvent.pointerId);
      }}
      onPointerMove={({ currentTarget, nativeEvent }) => {
        const isHeld = currentTarget.hasPointerCapture(nativeEvent.pointerId);
        if (isHeld && press.current && hasStrayed(press.current, nativeEvent)) onDragOut(nativeEvent);
      }}
      {...rest}
    />
  );
}
