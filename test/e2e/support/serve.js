// Global set-up for the browser tests: one real server for the whole run.
import { findBrowser } from '../../../scripts/find-browser';
import { serveBuild } from '../../../scripts/serve-build';

export default async function serve(project) {
  findBrowser();
  const { url, stop } = await serveBuild();
  project.provide('url', url);
  return stop;
}
