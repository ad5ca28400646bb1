/**
 * The second half of a double tap must not press what the first half uncovered: on a phone, Apply lies right over
 * Next round. Tapping one button quickly, to run several rounds or make several copies, still counts every tap.
 */
export function ignoreStrayTaps(): void {
  let previous: Element | undefined;
  const onClick = (event: MouseEvent): void => {
    const target = event.target as Element;
    const control = target.closest('button, a, label, summary') ?? target;
    if (event.detail > 1 && control !== previous) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
    previous = control;
  };
  addEventListener('click', onClick, true);
}
