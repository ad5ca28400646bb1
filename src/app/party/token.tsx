import { type CSSProperties, type NamedExoticComponent, useId } from 'react';
import type { TokenLook } from '../../campaign/token-looks.ts';
import { tokenArt } from '../../formats/token-art.ts';
import { memoByValue } from '../ui/memo.ts';
import { usePortraits } from '../ui/portraits.ts';
import './token.css';

/** A creature's token as the map shows it, to stand beside its name. */
export const Token: NamedExoticComponent<{ look: TokenLook }> = memoByValue(({ look }) => {
  const clip = useId();
  const portrait = usePortraits([look]).get(look.portrait ?? '');
  const { outline, rim, fill, ink, face, letterSize } = tokenArt(look, portrait !== undefined);
  const inner = { d: outline, transform: `scale(${face})` };
  return (
    <span
      className="token"
      aria-hidden="true"
      data-initials={portrait ? '' : look.initials}
      style={{ color: ink, '--letters': letterSize } as CSSProperties}
    >
      <svg viewBox="-1.15 -1.15 2.3 2.3" aria-hidden="true">
        <path d={outline} fill={rim} stroke="#121316" strokeWidth={0.1} paintOrder="stroke" />
        <path {...inner} fill={fill} />
        {portrait && (
          <>
            <clipPath id={clip}>
              <path {...inner} />
            </clipPath>
            <image
              href={portrait.src}
              x={-0.92}
              y={-0.92}
              width={1.84}
              height={1.84}
              clipPath={`url(#${clip})`}
            />
          </>
        )}
      </svg>
    </span>
  );
});
