import { useEffect } from 'react';
import { useTable } from '../table/context.ts';
import { complain } from '../ui/notice.tsx';

/** Serves the players' screens from the GM's. The code for that loads once the GM's own is drawn. */
export function useHost(): void {
  const { library, session } = useTable();
  useEffect(() => {
    const hosting = import('./host.ts').then(({ host }) => host(library, session)).catch(complain);
    return () => void hosting.then((stop) => stop?.());
  }, [library, session]);
}
