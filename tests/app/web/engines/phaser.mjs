// One sprite in Phaser 3, loaded as a game would load it.
import * as Phaser from '/phaser/dist/phaser.esm.min.js';

export async function start(canvas, allSpecies, ground) {
  const scene = await new Promise((resolve) => {
    const hooks = {
      preload() {
        for (const species of allSpecies) this.load.aseprite(species, `/${species}.png`, `/${species}.json`);
      },
      create() {
        for (const species of allSpecies) this.anims.createFromAseprite(species);
        resolve(this);
      },
    };
    const { width, height } = canvas;
    new Phaser.Game({ type: Phaser.WEBGL, canvas, width, height, pixelArt: true, transparent: true, audio: { noAudio: true }, scene: hooks });
  });
  scene.game.loop.stop();
  const sprite = scene.add.sprite(ground.x, ground.y, allSpecies[0]);

  return {
    framesOf: (animation) => scene.anims.get(animation).frames.map((frame) => frame.textureFrame),
    play: (animation, startFrame) => sprite.play({ key: animation, startFrame, repeat: -1 }),
    advance: (milliseconds) => sprite.anims.update(0, milliseconds),
    frame: () => sprite.frame.name,
    anchor: () => ({ x: sprite.originX, y: sprite.originY }),
    render: () => scene.game.step(0, 0),
  };
}
