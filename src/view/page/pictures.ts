// Loads the drawings of ships and faces.
import { CHARACTERS } from '../../core/rules/characters';
import { faceSheets } from '../art/captains';
import { DRAWINGS, shipDrawings } from '../art/ships';

/** Those that come go on the shelf all at once. It rejects if any is still missing. */
async function loadShelf<Name extends string>(
  names: readonly Name[],
  urlOf: (name: Name) => URL,
  shelf: Map<Name, CanvasImageSource>,
): Promise<void> {
  const load = async (name: Name) => {
    const picture = Object.assign(new Image(), { src: urlOf(name).href });
    await picture.decode();
    return [name, picture] as const;
  };
  const loading = names.filter((name) => !shelf.has(name)).map(load);
  for (const loaded of await Promise.allSettled(loading)) if (loaded.status === 'fulfilled') shelf.set(...loaded.value);
  await Promise.all(loading);
}

export async function loadPictures(): Promise<void> {
  await Promise.all([
    loadShelf(DRAWINGS, (name) => new URL(`../../../assets/art/ships/${name}.svg`, import.meta.url), shipDrawings),
    loadShelf(CHARACTERS, (name) => new URL(`../../../assets/art/captains/${name}.svg`, import.meta.url), faceSheets),
  ]);
}
