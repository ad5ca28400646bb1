import type { ReactNode } from 'react';

export function MapStage(): ReactNode {
  return null;
}
