import type { ReactNode } from 'react';
import { Boundary } from '../ui/problem.tsx';
import { Phone } from './phone.tsx';
import { SecondScreen } from './second-screen.tsx';

/** The pages for players. Neither opens the library of campaigns, or signs in as the GM. */
export function PlayersApp({ route }: { route: string }): ReactNode {
  const [page, id] = route.split('/') as [string, string];
  return <Boundary>{page === 'play' ? <Phone linkKey={id} /> : <SecondScreen campaignId={id} />}</Boundary>;
}
