import { type ReactNode, useEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';

interface TabPageProps {
  isShown: boolean;
  /** One of its boxes needs to be seen. */
  onWanted: () => void;
  children: ReactNode;
}

/** One of a dialog's pages. Once shown it is only ever hidden, so that it keeps what was typed into it. */
export function TabPage({ isShown, onWanted, children }: TabPageProps): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  const [wasShown, setWasShown] = useState(isShown);
  if (isShown && !wasShown) setWasShown(true);
  useEffect(() => {
    const page = ref.current!;
    // A hidden box cannot take the focus, so the page must be drawn before the event returns.
    const show = (): void => flushSync(onWanted);
    page.addEventListener('reveal', show);
    return () => page.removeEventListener('reveal', show);
  }, [onWanted]);
  return (
    <div ref={ref} className="tab-page" hidden={!isShown}>
      {wasShown && children}
    </div>
  );
}
