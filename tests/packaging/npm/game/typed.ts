// A game's calls, for the compiler alone.
import { frameHeight, frameWidth, loadPack, type World } from 'faunakit';
import { loadPack as loadByPath } from './node_modules/faunakit/faunakit.mjs';

export async function play(exportedText: string, context: CanvasRenderingContext2D) {
  const pack = await loadPack(exportedText);
  const world: World = (await loadByPath(exportedText)).createWorld({ biome: 'meadow', seed: 7, hour: 12, season: 'summer' });
  world.draw(context);
  context.putImageData(new ImageData(world.pixels(), 320, 180), frameWidth, frameHeight);

  const { pixels, width, height } = pack.sprite({ species: 'wolf' });
  context.putImageData(new ImageData(pixels, width, height), 0, 0);
  pack.restoreWorld(new Uint8Array(await new Blob([world.save()]).arrayBuffer()));

  // @ts-expect-error The types are real, and not `any`.
  world.step('soon');
}
