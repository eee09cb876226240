// Wires the parts together and starts Phaser.
import Phaser from 'phaser-parts';
import { GameEngine } from './game/engine';
import { Sound } from './view/audio/sound';
import { Director } from './view/director';
import { Mirror } from './view/mirror/mirror';
import { listenToBack } from './view/page/back-button';
import { browserPlatform, browserScheduler } from './view/page/browser';
import { listenToCopy } from './view/page/clipboard';
import { listenToKeyboard } from './view/page/keyboard';
import { addExtraFonts, browserLanguages } from './view/page/languages';
import { loadTheRest } from './view/page/later';
import { keepForOffline } from './view/page/offline';
import { listenToPads } from './view/page/pads';
import { takeRecovery } from './view/page/recovery';
import { chooseRenderer } from './view/page/renderer';
import { browserSite } from './view/page/site';
import { browserStorage } from './view/page/storage';
import { BootScene } from './view/scenes/boot';
import { setUpPage } from './view/venues';

// early.js and index.html tell the player why the game has not started, unless this is set to `running`.
const page = document.documentElement.dataset;
if (page.start === 'old') throw new Error('The browser is too old');

const parent = document.getElementById('game') ?? document.body;
const recovering = takeRecovery();
const address = new URLSearchParams(location.search);

const engine = new GameEngine({
  scheduler: browserScheduler,
  storage: browserStorage(),
  platform: browserPlatform,
  site: browserSite,
  languages: browserLanguages,
  address,
  recovering,
  device: matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard',
});
const sound = new Sound(engine);
const director = new Director(engine, new Mirror(parent, engine));
setUpPage(engine, sound, address, recovering !== undefined);
listenToKeyboard(engine);
listenToBack(engine);
listenToPads(engine, sound);
listenToCopy(engine);
addExtraFonts();
addEventListener('languagechange', () => void engine.languages.follow());
document.addEventListener('visibilitychange', () => document.hidden || void engine.refresh());

const boot = new BootScene(engine, start);

// Input comes through the engine and the HTML mirror, and sound is synthesised, so Phaser's own are switched off.
const game = new Phaser.Game({
  type: chooseRenderer(address.get('renderer')) === 'webgl' ? Phaser.AUTO : Phaser.CANVAS,
  parent,
  banner: false,
  // The stage covers the canvas.
  clearBeforeRender: false,
  // The director gives the canvas its size, once there is something to show.
  scale: { mode: Phaser.Scale.NONE, width: 1, height: 1 },
  fps: { smoothStep: false },
  input: { keyboard: false, mouse: false, touch: false, gamepad: false },
  audio: { noAudio: true },
  loader: { imageLoadType: 'HTMLImageElement' },
  scene: boot,
});
page.start = 'running';

function start(): void {
  director.start(game);
  void loadTheRest(sound, director, engine).then(() => keepForOffline(engine));
}
