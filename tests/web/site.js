// One browser and one host for a file's tests. The site is in a sub-folder, as it may be on any host.
import { after, before } from "node:test";
import { Tab, build, launch, serve } from "./rig.js";

export const site = {};

before(async () => {
  const { server, url } = await serve(build, 0);
  Object.assign(site, { server, url: `${url}site/`, browser: await launch() });
});

after(async () => {
  await site.browser.close();
  site.server.close();
});

// A player's own browser profile. `prepare` runs in each page before its scripts.
export async function newPlayer(test, device, prepare) {
  const context = await site.browser.newContext({ permissions: ["clipboard-read", "clipboard-write"], ...device });
  test.after(() => context.close());
  if (prepare) await context.addInitScript(prepare);
  return { context, open: (url = site.url) => Tab.open(context, url) };
}

export async function newTab(test, device, prepare) {
  return (await newPlayer(test, device, prepare)).open();
}
