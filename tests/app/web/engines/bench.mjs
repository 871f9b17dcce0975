// Runs in the page. Watches an engine's one sprite, which stands on a fixed ground point.

const size = 96;
const ground = { x: 48, y: 64 };
const scratch = new OffscreenCanvas(size, size).getContext('2d', { willReadFrequently: true });

function pixelsOf(...drawing) {
  scratch.clearRect(0, 0, size, size);
  scratch.drawImage(...drawing);
  return new Uint32Array(scratch.getImageData(0, 0, size, size).data.buffer);
}

/** A frame as the sheet has it, with its anchor on the ground point. */
function cutOut(picture, { frame: { x, y, w, h }, anchor }) {
  return pixelsOf(picture, x, y, w, h, ground.x - Math.round(anchor.x * w), ground.y - Math.round(anchor.y * h), w, h);
}

/** The middle and the lowest row of what is drawn, from the ground point. */
function locate(pixels) {
  const drawn = [...pixels.keys()].filter((index) => pixels[index] !== 0);
  const columns = drawn.map((index) => (index % size) - ground.x);
  const rows = drawn.map((index) => Math.floor(index / size) - ground.y);
  const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
  return { middle: { x: mean(columns), y: mean(rows) }, bottom: rows.at(-1) };
}

async function loadSheet(species) {
  const { frames } = await (await fetch(`/${species}.json`)).json();
  return { frames, picture: await createImageBitmap(await (await fetch(`/${species}.png`)).blob()) };
}

export async function openBench(engineName, allSpecies) {
  const canvas = document.body.appendChild(Object.assign(document.createElement('canvas'), { width: size, height: size }));
  const engine = await (await import(`./${engineName}.mjs`)).start(canvas, allSpecies, ground);
  const sheets = new Map(await Promise.all(allSpecies.map(async (species) => [species, await loadSheet(species)])));

  return {
    framesOf: engine.framesOf,

    /** The frames that show after each of the waits, in milliseconds. */
    watch(animation, waits) {
      engine.play(animation, 0);
      return waits.map((wait) => {
        for (let millisecond = 0; millisecond < wait; millisecond++) engine.advance(1);
        return engine.frame();
      });
    },

    /** Switches to a frame of an animation, and describes what is rendered. */
    look(animation, index, species) {
      engine.play(animation, index);
      engine.render();
      const rendered = pixelsOf(canvas, 0, 0);
      const { frames, picture } = sheets.get(species);
      const expected = cutOut(picture, frames[engine.frame()]);
      const wrongPixels = rendered.filter((pixel, at) => pixel !== expected[at]).length;
      return { frame: engine.frame(), anchor: engine.anchor(), wrongPixels, ...locate(rendered) };
    },
  };
}
