import { existsSync, readdirSync, readFileSync } from 'node:fs';

// Other people's files, which are not part of the project.
const folder = process.env.REAL_MAPS ?? '../shared/maps';

export const hasRealMaps = existsSync(`${folder}/reach.json`);
export const bytesOf = (name) => readFileSync(`${folder}/${name}`);
export const filesIn = (...kinds) =>
  hasRealMaps
    ? kinds.flatMap((kind) => readdirSync(`${folder}/${kind}`).map((name) => `${kind}/${name}`))
    : [];
export const REAL_MAPS = filesIn('uvtt', 'foundry', 'watabou', 'donjon');
