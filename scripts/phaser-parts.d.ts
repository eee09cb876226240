// The types of phaser-parts.js, which tsconfig.json takes for `phaser-parts`. Using a part that is left out is a type error.
import Whole from 'phaser';

/** Its members that are left out can be neither called nor read from, yet it still passes for the whole. */
type Without<All, LeftOut extends keyof All> = All & Record<LeftOut, never>;
type Only<All, Kept extends keyof All> = Without<All, Exclude<keyof All, Kept>>;

interface Factories {
  image(...args: Parameters<Whole.GameObjects.GameObjectFactory['image']>): Parts.GameObjects.Image;
  particles(
    ...args: Parameters<Whole.GameObjects.GameObjectFactory['particles']>
  ): Parts.GameObjects.Particles.ParticleEmitter;
}

declare namespace Parts {
  const AUTO: number;
  const CANVAS: number;
  const WEBGL: number;
  export import Scale = Whole.Scale.ScaleModes;

  class Game extends Whole.Game {
    sound: never;
    scene: { getScene<Found extends Scene = Scene>(key: string): Found } & Whole.Scenes.SceneManager;
  }

  class Scene extends Whole.Scene {
    add: Factories & Only<Whole.GameObjects.GameObjectFactory, keyof Factories | 'existing'>;
    make: never;
    sys: Without<Whole.Scenes.Systems, 'add' | 'make' | 'sound'>;
    game: Game;
    data: never;
    input: never;
    lights: never;
    load: never;
    matter: never;
    physics: never;
    sound: never;
    time: never;
    tweens: never;
  }

  // Types alone: the build does not export these classes.
  namespace GameObjects {
    interface Image extends Whole.GameObjects.Image {
      scene: Scene;
    }
    namespace Particles {
      interface ParticleEmitter extends Whole.GameObjects.Particles.ParticleEmitter {
        scene: Scene;
      }
      type Particle = Whole.GameObjects.Particles.Particle;
    }
  }
  namespace Textures {
    type TextureManager = Whole.Textures.TextureManager;
  }
  export import Types = Whole.Types;
}

export default Parts;
