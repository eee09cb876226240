// Vite plugin: builds Phaser from its source, without the parts that its core loads and the game never uses.
// The dev server cannot load that source, which is CommonJS, and gets the whole of Phaser.
import { resolve } from 'node:path';

export const SOURCE = resolve('node_modules/phaser/src');
export const PARTICLES = `${SOURCE}/gameobjects/particles/ParticleEmitterFactory.js`;

/** The switches that Phaser's own builds set. */
const OFF = ['FEATURE_SOUND', 'WEBGL_DEBUG', 'PLUGIN_CAMERA3D', 'PLUGIN_FBINSTANT'];

/** Phaser may make one, but then does nothing with it. */
const INERT = 'class { setOrigin() {} }';

/** Paths in Phaser's source, and what they export instead. */
export const STAND_INS = [
  // Slow probes. early.js probes WebGL, and Phaser falls back to Canvas if it fails. No blend mode or media is used.
  [/^device\/(Features|CanvasFeatures|Audio|Video)\./, '{ canvas: true, webGL: true }'],
  // Input comes through the mirror, and motion from the clock.
  [/^(input\/InputManager|animations\/Animation(Manager|State))\./, INERT],
  // Canvas has no filters, so glows are baked.
  [/(^|\/)filters\//, INERT],
  // Everything is an image, with a texture of its own.
  [/^(gameobjects\/tilesprite\/TileSprite|textures\/(Canvas|Dynamic)Texture)\./, INERT],
  [/^textures\/parsers\/index\./, `{ Image: require('./Image') }`],
  [/\/renderNodes\/.*(Tile|Light|Shape|Strip|Mesh|Path|Line|Stamp|Vertex|DynamicTexture|FillTri|HandlerTri\.)/, INERT],
  [/^math\/index\./, `{ RandomDataGenerator: ${INERT} }`],
];

export const leanPhaser = () => ({
  name: 'lean-phaser',
  enforce: 'pre',
  config: (_, { command }) =>
    command === 'serve'
      ? { resolve: { alias: { 'phaser-parts': 'phaser', 'phaser-particles': 'phaser' } } }
      : {
          resolve: {
            alias: {
              'phaser-parts': resolve('scripts/phaser-parts.js'),
              'phaser-particles': PARTICLES,
              'phaser-source': SOURCE,
            },
          },
          define: Object.fromEntries(OFF.map((feature) => [`typeof ${feature}`, 'false'])),
        },
  load(file) {
    const path = file.split('/node_modules/phaser/src/')[1];
    const standIn = path && STAND_INS.find(([paths]) => paths.test(path));
    return standIn ? `module.exports = ${standIn[1]};` : null;
  },
});
