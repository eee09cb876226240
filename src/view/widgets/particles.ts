// Particles: spray, fire, sparks and smoke, as Phaser emitters.
// Takes a scene; gives bursts at a point, sized to a board's squares.
import type Phaser from 'phaser-parts';
import 'phaser-particles';
import type { Point } from '../layout/rect';
import { blankPen, blend, disc } from '../paint/art';
import { putOn } from '../paint/painter';
import { addTexture } from '../paint/texture-cache';
import { colours, faded } from '../theme';

type Config = Phaser.Types.GameObjects.Particles.ParticleEmitterConfig;

/** The size of square that the figures below are made for. */
const MODEL_CELL = 40;
const TEXTURE_SIZE = 48;
const span = (min: number, max: number) => ({ min, max });
const fade = (start: number, end = 0) => ({ start, end });
const firework = {
  lifespan: span(1100, 1700),
  speed: span(50, 150),
  gravityY: 45,
  scaleX: fade(0.9, 0.1),
  scaleY: fade(0.16, 0.06),
  alpha: fade(1, 0.3),
  // Each streak points the way that it flies.
  rotate: {
    onEmit: () => 0,
    onUpdate: ({ velocityX, velocityY }: Phaser.GameObjects.Particles.Particle) =>
      (Math.atan2(velocityY, velocityX) * 180) / Math.PI,
  },
};

// The colours are baked in, because the Canvas renderer ignores tints.
const KINDS = {
  smoke: {
    colour: '#59616d',
    lifespan: span(1300, 2100),
    speedX: span(-20, -8),
    speedY: span(-42, -26),
    scale: fade(0.3, 1.05),
    alpha: fade(0.5),
  },
  trail: { colour: '#a79a94', lifespan: 420, speed: span(0, 8), scale: fade(0.34, 0.66), alpha: fade(0.36) },
  spray: {
    colour: '#e6f8ff',
    lifespan: span(380, 680),
    speedX: span(-55, 55),
    speedY: span(-190, -50),
    gravityY: 480,
    scale: fade(0.24, 0.06),
    alpha: fade(1, 0.3),
  },
  bubble: {
    colour: '#bdeeff',
    lifespan: span(600, 1300),
    speed: span(4, 26),
    scale: fade(0.05, 0.2),
    alpha: fade(0.9),
  },
  fire: {
    colour: '#ff7a1a',
    lifespan: span(280, 620),
    speed: span(15, 80),
    gravityY: -70,
    scale: fade(0.8, 0.15),
    alpha: fade(1),
  },
  spark: {
    colour: '#ffe29a',
    lifespan: span(350, 800),
    speed: span(70, 210),
    gravityY: 230,
    scale: fade(0.15, 0.03),
    alpha: fade(1, 0.4),
  },
  gold: { colour: colours.amber, ...firework },
  green: { colour: colours.sonar, ...firework },
  blue: { colour: colours.cursor, ...firework },
} satisfies Record<string, Config & { colour: string }>;
export type ParticleKind = keyof typeof KINDS;

const textureOf = (kind: string) => `particle ${kind}`;

function paintParticle(kind: string, colour: string): HTMLCanvasElement {
  const pen = blankPen(TEXTURE_SIZE, TEXTURE_SIZE);
  const middle = TEXTURE_SIZE / 2;
  const core = kind === 'smoke' || kind === 'trail' ? colour : kind === 'fire' ? '#fff1b8' : colours.miss;
  const glow = pen.createRadialGradient(middle, middle, 0, middle, middle, middle);
  disc(pen, middle, middle, middle, blend(glow, core, faded(colour, 0.85), faded(colour, 0)));
  return pen.canvas;
}

export class Particles {
  /** How much of each burst is shown. */
  share = 1;
  private readonly emitters = new Map<string, Phaser.GameObjects.Particles.ParticleEmitter>();

  /** The first scene that has particles bakes their textures, for the whole game. */
  constructor(private readonly scene: Phaser.Scene) {
    for (const [kind, { colour }] of Object.entries(KINDS))
      if (!scene.textures.exists(textureOf(kind)))
        addTexture(scene.textures, textureOf(kind), paintParticle(kind, colour));
  }

  /** The shots of a salvo share the particles, so that many at once neither hide the sea nor slow the picture. */
  thinFor(shots: number, detail: number): void {
    this.share = detail / Math.sqrt(Math.max(1, shots));
  }

  burst(kind: ParticleKind, count: number, { x, y }: Point, cell = MODEL_CELL): void {
    // With no frames to age them, they would pile up.
    if (document.hidden) return;
    // Rounded, so that resizing a window cannot breed emitters.
    const scale = Math.max(0.4, Math.round((cell / MODEL_CELL) * 5) / 5);
    const key = `${kind} ${scale}`;
    const emitter =
      this.emitters.get(key) ?? this.scene.add.particles(0, 0, textureOf(kind), { ...KINDS[kind], emitting: false });
    this.emitters.set(key, emitter);
    putOn(kind === 'smoke' ? 'smoke' : 'particles', emitter.setScale(scale));
    emitter.emitParticleAt(x / scale, y / scale, Math.ceil(count * this.share));
  }
}
