import { Refusal } from '../base/refusal.ts';

/** Rule sets that `hotzone --rules-module` has brought in. The page and each of its workers load them for themselves. */

/** The addresses of the modules whose rule sets are registered here. */
export const loadedModules: string[] = [];

/** Part of a message to a worker. */
export interface WithModules {
  modules: readonly string[];
}

export async function loadRuleModules(addresses: readonly string[]): Promise<void> {
  for (const address of addresses.filter((each) => !loadedModules.includes(each))) {
    const { registerRuleSet } = await import('../campaign/register.ts');
    try {
      registerRuleSet((await import(/* @vite-ignore */ address)).default);
    } catch (error) {
      const cause = (error as Error).message;
      throw new Refusal(
        'unsupported',
        `A rule module would not load (${cause}). For the app, it must be one file that imports nothing.`,
      );
    }
    loadedModules.push(address);
  }
}
