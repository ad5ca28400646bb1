/** One hue that no level has, deeper as the risk grows. A square with no risk at all is left bare. */
export const RISK_SHADES = [
  { upTo: 0.05, colour: '#b8ecff48', label: 'Up to 5%' },
  { upTo: 0.25, colour: '#6fd6ff90', label: '25%' },
  { upTo: 0.5, colour: '#22b0ffc0', label: '50%' },
  { upTo: 0.95, colour: '#1474ffe0', label: '95%' },
  { upTo: 1, colour: '#0a2ee0f0', label: 'More, or trapped' },
];

/** Per square, 0 for no shade, or else one more than its place in `RISK_SHADES`. */
export function shadesOf(risks: Float64Array): Uint8Array {
  return Uint8Array.from(risks, (risk) =>
    risk > 0 ? RISK_SHADES.findIndex(({ upTo }) => risk <= upTo) + 1 : 0,
  );
}
