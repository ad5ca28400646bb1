import { useEffect, useState } from 'react';

/** Clicks a second, at even steps from the clear to the worst level. A real counter ticks now and then even in the clear. */
const RATES = [0.4, 3, 9, 25, 70] as const;
const CLICK_SECONDS = 0.004;
/** Clicks are booked this far ahead, which outlasts the timer that books them. */
const AHEAD_SECONDS = 0.4;
const BOOKING_MS = 150;

/** `heat` runs from 0 in the clear to 1 at the worst level. */
function rateAt(heat: number): number {
  const place = heat * (RATES.length - 1);
  const [below, above] = [RATES[Math.floor(place)]!, RATES[Math.ceil(place)]!];
  return below + (above - below) * (place % 1);
}

/** A burst of noise that dies away. */
function clickSound(audio: AudioContext): AudioBuffer {
  const length = Math.ceil(CLICK_SECONDS * audio.sampleRate);
  const sound = audio.createBuffer(1, length, audio.sampleRate);
  sound.copyToChannel(
    Float32Array.from({ length }, (_, nth) => (Math.random() - 0.5) * (1 - nth / length) ** 3),
    0,
  );
  return sound;
}

/** A counter's clicks, which are off until they are switched on: a browser allows sound only after a tap. */
export function useClicks(heat: number): [isOn: boolean, toggle: () => void] {
  const [audio, setAudio] = useState<AudioContext>();
  useEffect(() => () => void audio?.close(), [audio]);
  useEffect(() => {
    if (!audio) return;
    const buffer = clickSound(audio);
    // Decay is random, so the gaps between clicks are exponential.
    const gap = (): number => -Math.log(1 - Math.random()) / rateAt(heat);
    let next = audio.currentTime + gap();
    const timer = setInterval(() => {
      // A phone suspends sound when it sleeps.
      if (audio.state !== 'running') void audio.resume();
      for (
        next = Math.max(next, audio.currentTime);
        next < audio.currentTime + AHEAD_SECONDS;
        next += gap()
      ) {
        const click = new AudioBufferSourceNode(audio, { buffer });
        click.connect(audio.destination);
        click.start(next);
      }
    }, BOOKING_MS);
    return () => clearInterval(timer);
  }, [audio, heat]);
  return [audio !== undefined, () => setAudio(audio ? undefined : new AudioContext())];
}
