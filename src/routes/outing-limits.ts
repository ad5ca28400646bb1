/** Apart from the odds, so that the command line and the page can name them without loading those. */

export const MOST_GOERS = 24;
export const MOST_STAY = 1000;
export const USUAL_LIMIT = 0.05;
