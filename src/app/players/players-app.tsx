import { type ReactNode, useEffect, useState } from 'react';
import { PortraitSource } from '../ui/portraits.ts';
import { Problem } from '../ui/problem.tsx';
import { Phone } from './phone.tsx';
import { PhoneLink } from './phone-link.ts';
import { portraitFromTab } from './portrait-channel.ts';
import { SecondScreen } from './second-screen.tsx';

/** After a fault that nothing caught, as in taking in an update, the page may be wrong without looking it. */
function useUncaughtFault(): Error | undefined {
  const [fault, setFault] = useState<Error>();
  useEffect(() => {
    // What a browser or its extensions put into the page is not ours to stop for.
    const ours = new URL('assets/', location.href).href;
    const onError = ({ error, filename }: ErrorEvent): void => {
      if (error instanceof Error && filename.startsWith(ours)) setFault(error);
    };
    addEventListener('error', onError);
    return () => removeEventListener('error', onError);
  }, []);
  return fault;
}

/** The pages for players. Neither opens the library of campaigns, or signs in as the GM. */
export function PlayersApp({ route }: { route: string }): ReactNode {
  const fault = useUncaughtFault();
  const [page, id] = route.split('/') as [string, string];
  const loadPortrait = (portrait: string): Promise<Blob> =>
    page === 'play' ? new PhoneLink(id).portrait(portrait) : portraitFromTab(id, portrait);
  if (fault) return <Problem title="This screen has stopped" error={fault} />;
  return (
    <PortraitSource value={loadPortrait}>
      {page === 'play' ? <Phone linkKey={id} /> : <SecondScreen campaignId={id} />}
    </PortraitSource>
  );
}
