import { Refusal, within } from '../base/refusal.ts';
import { PLAN_STEPS } from '../campaign/commands/schema.ts';
import { type RuleModule, registerRuleSet } from '../campaign/register.ts';
import type { Game } from '../rules/game.ts';
import { allRuleSets } from '../rules/registry.ts';
import { readInput } from './read-file.ts';

export interface LoadedRules {
  games: Game[];
  /** The names of the steps that a plan has under every rule set. */
  commonSteps: string[];
  /** The rule set and the source text of each `--rules-module`, in order. */
  modules: { id: string; source: string }[];
}

/** Registers the rule set in each file. */
export async function loadRules(paths: readonly string[]): Promise<LoadedRules> {
  const modules: LoadedRules['modules'] = [];
  for (const path of new Set(paths)) {
    const source = new TextDecoder().decode(readInput(path));
    const exported = await defaultExportOf(source, path);
    modules.push({ id: within(path, () => registerRuleSet(exported)), source });
  }
  return { games: allRuleSets(), commonSteps: PLAN_STEPS.map(({ shape }) => shape.do.value), modules };
}

/** It runs the text and not the file, as the app's pages will, so that a module which works here works there. */
async function defaultExportOf(source: string, path: string): Promise<RuleModule> {
  // `main` finds this name in the stack of an error, and so can give the line.
  const named = `${source}\n//# sourceURL=rule-module:${encodeURI(path)}`;
  try {
    return (await import(/* @vite-ignore */ `data:text/javascript,${encodeURIComponent(named)}`)).default;
  } catch (error) {
    const { code, message = String(error) } = Object(error) as Partial<NodeJS.ErrnoException>;
    const cause =
      code === 'ERR_UNSUPPORTED_RESOLVE_REQUEST'
        ? 'a rule module must be one file that imports nothing. Export a function, and it is given the helpers'
        : `this cannot be run as a JavaScript module: ${message}`;
    throw new Refusal('bad-input', `${path}: ${cause}`);
  }
}
