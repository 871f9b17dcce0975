// One sprite in PixiJS 8, loaded as a game would load it.
import { AnimatedSprite, Application, Assets, Texture } from '/pixi.js/dist/pixi.min.mjs';

export async function start(canvas, allSpecies, ground) {
  const app = new Application();
  await app.init({ canvas, width: canvas.width, height: canvas.height, preference: 'webgl', backgroundAlpha: 0, autoStart: false });

  const animations = {};
  for (const species of allSpecies) {
    const sheet = await Assets.load({ src: `/${species}.json`, data: { cachePrefix: species, textureOptions: { scaleMode: 'nearest' } } });
    // PixiJS reads no durations of its own accord.
    const timed = (name) => ({ texture: sheet.textures[name], time: sheet.data.frames[name].duration });
    for (const [animation, names] of Object.entries(sheet.data.animations)) {
      animations[animation] = { textures: sheet.animations[animation], timed: names.map(timed) };
    }
  }
  const sprite = new AnimatedSprite({ textures: [Texture.EMPTY], updateAnchor: true, autoUpdate: false, position: ground });
  app.stage.addChild(sprite);

  return {
    framesOf: (animation) => animations[animation].textures.map((texture) => texture.label),
    play(animation, startFrame) {
      sprite.textures = animations[animation].timed;
      sprite.gotoAndPlay(startFrame);
    },
    advance: (milliseconds) => sprite.update({ deltaTime: (milliseconds * 60) / 1000 }),
    frame: () => sprite.texture.label,
    anchor: () => ({ x: sprite.anchor.x, y: sprite.anchor.y }),
    render: () => app.render(),
  };
}
