// Takes the place of Phaser's probes for WebGL, audio and video, which slow the start.
// The game probes WebGL itself, Phaser falls back to Canvas if WebGL fails, and it plays no media.
module.exports = { canvas: true, webGL: true };
