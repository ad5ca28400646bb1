/**
 * Lets a host program read a game's own keys, as in `creature.sickness`. Only the library's build includes this:
 * in the rest of Hotzone, reading one is a type error.
 */

// biome-ignore lint/suspicious/noExplicitAny: which keys there are depends on the rule set that is loaded.
type OwnValue = any;

declare module '../rules/types.ts' {
  interface Body {
    [key: string]: OwnValue;
  }
  interface Happening {
    [key: string]: OwnValue;
  }
  interface Rulings {
    [key: string]: OwnValue;
  }
  interface Numbers {
    [key: string]: OwnValue;
  }
}

export {};
