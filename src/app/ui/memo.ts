import { memo, type NamedExoticComponent, type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { areEqual } from '../../campaign/delta.ts';

/** Every action renders the whole table again, and changes little of it. These let a part that is unchanged be skipped. */

/** A component whose props are plain data, rendered again only when their contents change. */
export function memoByValue<Props extends object>(
  render: (props: Props) => ReactNode,
): NamedExoticComponent<Props> {
  return memo(render, areEqual);
}

/** A function that keeps its identity, and calls the handler of the latest render. */
export function useStable<Args extends unknown[]>(
  handler: (...args: Args) => unknown,
): (...args: Args) => void {
  const latest = useRef(handler);
  useLayoutEffect(() => {
    latest.current = handler;
  });
  return useState(
    () =>
      (...args: Args) =>
        void latest.current(...args),
  )[0];
}
