import type { ReactNode } from 'react';

export function MapsDialog(): ReactNode {
  return null;
}
