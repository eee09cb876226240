// Renderer: WebGL where a graphics card runs it, and Canvas where WebGL would be emulated, which is many times slower.
// Takes the player's wish, if any; gives the renderer to start.

const RENDERERS = ['canvas', 'webgl'] as const;
const SOFTWARE = /swiftshader|llvmpipe|softpipe|software|basic render/i;

function hasGraphicsCard(): boolean {
  const canvas = Object.assign(document.createElement('canvas'), { width: 1, height: 1 });
  const gl = canvas.getContext('webgl', { failIfMajorPerformanceCaveat: true, antialias: false, depth: false });
  if (!gl) return false;
  const info = gl.getExtension('WEBGL_debug_renderer_info');
  const name = String(gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return !SOFTWARE.test(name);
}

export function chooseRenderer(wish: string | null): (typeof RENDERERS)[number] {
  return RENDERERS.find((known) => known === wish?.toLowerCase()) ?? (hasGraphicsCard() ? 'webgl' : 'canvas');
}
