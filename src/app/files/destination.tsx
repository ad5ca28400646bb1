import { type ReactNode, useState } from 'react';
import type { Command } from '../../campaign/commands/schema.ts';
import type { State } from '../../campaign/state.ts';
import type { PicturePlacement, Rect } from '../../map/game-map.ts';
import { allRuleSets, ruleSetOf } from '../../rules/registry.ts';
import type { Session } from '../storage/library.ts';
import { Button } from '../ui/button.tsx';
import { complain } from '../ui/notice.tsx';
import type { LoadedPicture } from './reading.ts';

export type MakeCommand = (session: Session) => Promise<Command>;

/** Where an import goes: the open campaign or, on the first screen, one that it starts. */
export interface Destination {
  /** Neither is set until there is a campaign. */
  session: Session | undefined;
  state: State | undefined;
  /** The rule set, if the campaign or the files tell it. */
  system: string | undefined;
  /** `system` is for the campaign, if one must be started. */
  deliver: (system: string, make: MakeCommand) => Promise<void>;
}

export async function storePicture(
  session: Session,
  { blob, pixelWidth, pixelHeight }: LoadedPicture,
  area: Rect,
): Promise<PicturePlacement> {
  return { id: await session.addPicture(blob), ...area, pixelWidth, pixelHeight };
}

interface DeliverProps {
  destination: Destination;
  label: string;
  /** Not set while there is nothing fit to deliver. */
  make: MakeCommand | undefined;
}

/** The button that ends an import. Where the rule set is still open, there is one for each. */
export function DeliverButtons({ destination, label, make }: DeliverProps): ReactNode {
  const [isBusy, setBusy] = useState(false);
  const { session, system, deliver } = destination;
  const press = (chosen: string): void => {
    setBusy(true);
    deliver(chosen, make!)
      .catch(complain)
      .finally(() => setBusy(false));
  };
  if (isBusy)
    return (
      <p className="files-saving" role="status">
        Saving…
      </p>
    );
  return (system ? [system] : allRuleSets().map(({ id }) => id)).map((each) => (
    <Button key={each} look="primary" disabled={!make} data-autofocus onClick={() => press(each)}>
      {session ? label : `Play ${ruleSetOf(each).label}`}
    </Button>
  ));
}
