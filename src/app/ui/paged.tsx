import { type ReactNode, useState } from 'react';
import { Button } from './button.tsx';

/** The start of a list and a button for more of it, so that a very long list costs no more than a short one. */
export function usePaged<T>(items: readonly T[], pageSize: number): [shown: readonly T[], more: ReactNode] {
  const [count, setCount] = useState(pageSize);
  const more = items.length > count && (
    <Button className="wide" onClick={() => setCount(count * 3)}>
      Show more ({(items.length - count).toLocaleString('en')} left)
    </Button>
  );
  return [items.slice(0, count), more];
}
