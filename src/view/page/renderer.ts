// Chooses WebGL where a graphics card runs it, and Canvas where it may be emulated, which is many times slower.

const RENDERERS = ['canvas', 'webgl'] as const;
const SOFTWARE = /swiftshader|llvmpipe|softpipe|software|basic render/i;

/** WebKit names every renderer "Apple GPU", which is sure to be a graphics card only on Apple's own systems. */
export function isGraphicsCard(name: string, platform: string): boolean {
  return /apple gpu/i.test(name) ? /^(Mac|iP)/.test(platform) : !SOFTWARE.test(name);
}

function hasGraphicsCard(): boolean {
  const canvas = Object.assign(document.createElement('canvas'), { width: 1, height: 1 });
  const gl = canvas.getContext('webgl', { failIfMajorPerformanceCaveat: true, antialias: false, depth: false });
  if (!gl) return false;
  const info = gl.getExtension('WEBGL_debug_renderer_info');
  const name = String(gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return isGraphicsCard(name, navigator.platform);
}

export function chooseRenderer(wish: string | null): (typeof RENDERERS)[number] {
  return RENDERERS.find((known) => known === wish?.toLowerCase()) ?? (hasGraphicsCard() ? 'webgl' : 'canvas');
}
