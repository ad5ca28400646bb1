import type { ReactNode } from 'react';
import { PortraitSource } from '../ui/portraits.ts';
import { Boundary } from '../ui/problem.tsx';
import { Phone } from './phone.tsx';
import { PhoneLink } from './phone-link.ts';
import { portraitFromTab } from './portrait-channel.ts';
import { SecondScreen } from './second-screen.tsx';

/** The pages for players. Neither opens the library of campaigns, or signs in as the GM. */
export function PlayersApp({ route }: { route: string }): ReactNode {
  const [page, id] = route.split('/') as [string, string];
  const loadPortrait = (portrait: string): Promise<Blob> =>
    page === 'play' ? new PhoneLink(id).portrait(portrait) : portraitFromTab(id, portrait);
  return (
    <PortraitSource value={loadPortrait}>
      <Boundary>{page === 'play' ? <Phone linkKey={id} /> : <SecondScreen campaignId={id} />}</Boundary>
    </PortraitSource>
  );
}
