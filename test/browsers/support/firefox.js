// Opens a page in Firefox, which Puppeteer drives. It makes no calls to the outside.
import puppeteer from 'puppeteer';
import { onTestFinished } from 'vitest';
import which from 'which';
import { requireProgram } from '../../../scripts/system-packages';

const installed = () => ['firefox-esr', 'firefox'].map((name) => which.sync(name, { nothrow: true })).find(Boolean);

export async function openFirefox(size) {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: requireProgram('Firefox', installed),
    timeout: 120_000,
    defaultViewport: size,
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
    extraPrefsFirefox: {
      'network.captive-portal-service.enabled': false,
      'network.connectivity-service.enabled': false,
      'dom.push.connection.enabled': false,
      'network.dns.disabled': true,
      'services.settings.server': 'data:,#remote-settings-dummy/v1',
    },
  });
  onTestFinished(() => browser.close());
  return (await browser.pages())[0];
}
