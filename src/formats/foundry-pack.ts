import { LIMITS, refuseAbove } from '../base/limits.ts';
import { isObject, type JsonObject, nameOf } from '../base/loose-json.ts';
import { unlessRefused, within } from '../base/refusal.ts';
import { quote } from '../base/words.ts';
import { type Choice, choiceSentences, chosenIndex } from './choice.ts';
import { FOLDER, pickFromDatabase } from './foundry-database.ts';
import { readFoundryScene } from './foundry-scene.ts';
import type { MapDraft } from './map-draft.ts';

/** A scene in a file. It is parsed again when wanted, so that a large pack is never all in memory. */
export interface PackedScene {
  name: string | undefined;
  open: () => JsonObject;
}

function isScene(file: JsonObject): boolean {
  return 'grid' in file && ('walls' in file || 'width' in file) && file.name !== FOLDER;
}

/** The scenes in a scene, an adventure, or a list of either. */
function documentsIn(json: unknown): JsonObject[] {
  return (Array.isArray(json) ? json : [json])
    .filter(isObject)
    .flatMap((each): JsonObject[] => (Array.isArray(each.scenes) ? each.scenes.filter(isObject) : [each]))
    .filter(isScene);
}

export function scenesIn(json: unknown): PackedScene[] {
  const scenes = documentsIn(json);
  refuseAbove(LIMITS.packDocuments, scenes.length, 'scenes');
  return scenes.map((scene) => ({ name: nameOf(scene.name), open: () => scene }));
}

export function scenesInDatabase(bytes: Uint8Array): PackedScene[] {
  return pickFromDatabase(bytes, (entry, reopen) =>
    documentsIn(entry).map((scene, index) => ({
      name: nameOf(scene.name),
      open: () => documentsIn(reopen())[index]!,
    })),
  );
}

/** Reads one of a file's scenes: the one wanted, or else the first that can be read. */
export function readFoundryPack(scenes: PackedScene[], wanted?: Choice, floor?: Choice): MapDraft {
  if (scenes.length === 1 && wanted === undefined) return readFoundryScene(scenes[0]!.open(), floor);
  const names = scenes.map(({ name }, index) => name ?? `Scene ${index + 1}`);
  const read = (index: number, itsFloor?: Choice): MapDraft =>
    within(`Scene ${index + 1} (${quote(names[index]!)})`, () =>
      readFoundryScene(scenes[index]!.open(), itsFloor),
    );
  const canRead = (index: number): boolean => {
    const draft = unlessRefused(() => read(index));
    return draft !== undefined && (draft.damaged === 0 || draft.walls.length + draft.doors.length > 0);
  };
  const index =
    wanted === undefined
      ? ([...names.keys()].find(canRead) ?? 0)
      : chosenIndex(names, wanted, 'file', 'scene');
  const draft = read(index, floor);
  if (scenes.length === 1) return draft;
  const [chosen, others] = choiceSentences(names, index, 'scene');
  return {
    ...draft,
    scenes: names,
    scene: index + 1,
    read: [chosen, ...draft.read],
    leftOut: [...draft.leftOut, others],
  };
}
