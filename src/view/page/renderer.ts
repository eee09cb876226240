// Chooses WebGL where a graphics card runs it, and Canvas where it may be emulated, which is many times slower.

const RENDERERS = ['canvas', 'webgl'] as const;
const SOFTWARE = /swiftshader|llvmpipe|softpipe|software|basic render/i;

/** WebKit names every renderer "Apple GPU", which is sure to be a graphics card only on Apple's own systems. */
export function isGraphicsCard(name: string, platform: string): boolean {
  return /apple gpu/i.test(name) ? /^(Mac|iP)/.test(platform) : !SOFTWARE.test(name);
}

/** early.js has asked WebGL for the name, while the game was on its way. */
function hasGraphicsCard(): boolean {
  const name = document.documentElement.dataset.graphics;
  return name !== undefined && isGraphicsCard(name, navigator.platform);
}

export function chooseRenderer(wish: string | null): (typeof RENDERERS)[number] {
  return RENDERERS.find((known) => known === wish?.toLowerCase()) ?? (hasGraphicsCard() ? 'webgl' : 'canvas');
}
