import copy from 'copy-to-clipboard';
import { ClipboardCopy, Download, Printer } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Drawing } from '../../formats/drawing.ts';
import { foundryMacro } from '../../formats/foundry-macro.ts';
import { foundryRegions } from '../../formats/foundry-regions.ts';
import { Button } from '../ui/button.tsx';
import { download } from '../ui/download.ts';
import { announce, complain } from '../ui/notice.tsx';
import { type MapImage, pngOf } from './map-image.ts';

export function ImageButtons({
  image,
  name,
  canPrint,
}: {
  image: MapImage | undefined;
  name: string;
  canPrint: boolean;
}): ReactNode {
  const [isBusy, setBusy] = useState(false);
  const savePng = async (): Promise<void> => {
    setBusy(true);
    await pngOf(image!).then((png) => download(`${name}.png`, png), complain);
    setBusy(false);
  };
  const print = (): void =>
    void import('../print/print.tsx')
      .then(({ printPicture }) => printPicture(image!.svg, name))
      .catch(complain);
  return (
    <>
      <Button icon={Download} disabled={!image} onClick={() => download(`${name}.svg`, image!.svg)}>
        SVG
      </Button>
      <Button
        look={canPrint ? 'plain' : 'primary'}
        icon={Download}
        disabled={!image || isBusy}
        onClick={savePng}
      >
        {isBusy ? 'Drawing…' : 'PNG'}
      </Button>
      {canPrint && (
        <Button look="primary" icon={Printer} disabled={!image} onClick={print}>
          Print
        </Button>
      )}
    </>
  );
}

export function FoundryButtons({ drawing, name }: { drawing: Drawing; name: string }): ReactNode {
  const save = (ending: string, type: string, text: string): void =>
    download(`${name} ${ending}`, new Blob([text], { type }));
  const macro = (): string => foundryMacro(drawing);
  const copyMacro = async (): Promise<void> => {
    if (await copy(macro(), { format: 'text/plain' })) announce('The macro is copied.');
    else complain('The browser would not let Hotzone copy. Save the macro instead.');
  };
  return (
    <>
      <Button
        icon={Download}
        onClick={() => save('regions.json', 'application/json', JSON.stringify(foundryRegions(drawing)))}
      >
        Regions
      </Button>
      <Button icon={Download} onClick={() => save('macro.js', 'text/javascript', macro())}>
        Macro
      </Button>
      <Button look="primary" icon={ClipboardCopy} onClick={copyMacro}>
        Copy macro
      </Button>
    </>
  );
}
