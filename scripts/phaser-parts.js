// The parts of Phaser that the game uses. The game imports it as `phaser-parts`, which halves what a visitor fetches.
// Its types are in phaser-parts.d.ts: add a part to both. `phaser-particles` adds particles, after the first frame.
import 'phaser-source/cameras/2d/CameraManager.js';
import 'phaser-source/events/EventEmitter.js';
import 'phaser-source/gameobjects/DisplayList.js';
import 'phaser-source/gameobjects/GameObjectCreator.js';
import 'phaser-source/gameobjects/UpdateList.js';
import 'phaser-source/gameobjects/image/ImageFactory.js';
import 'phaser-source/scene/ScenePlugin.js';
import constants from 'phaser-source/const.js';
import Game from 'phaser-source/core/Game.js';
import Scale from 'phaser-source/scale/const/SCALE_MODE_CONST.js';
import Scene from 'phaser-source/scene/Scene.js';

export default { ...constants, Game, Scene, Scale };
