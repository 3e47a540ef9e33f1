// JupyterLite's application, with one Python that all of this page's notebooks use in turn.

import { useContents } from "./files.js";

/** @type {any} */
export let app;
/** @type {any} */
export let session;

export async function startJupyter() {
  while (!(app = Reflect.get(window, "jupyterapp"))) {
    await new Promise((resume) => setTimeout(resume, 20));
  }
  await app.started;
  useContents(app.serviceManager.contents);
  app.shell.menu.hide();

  // Jupyter would open a linked notebook in a new tab, with a second Python. See page.js.
  const { linkHandler } = service("@jupyter-notebook/application-extension:rendermime");
  const handleLink = linkHandler.handleLink;
  linkHandler.handleLink = (link, path, id) => {
    if (path.endsWith(".ipynb")) link.dataset.path = path;
    else handleLink(link, path, id);
  };

  // A kernel that starts before the service worker has registered never sees the learner's files.
  const { ready } = service("@jupyterlite/application-extension:service-worker-manager");
  if (navigator.serviceWorker) await ready.catch(() => {});
  session = await app.serviceManager.sessions.startNew(
    { path: "course", name: "course", type: "notebook", kernel: { name: "python" } },
    { kernelConnectionOptions: { handleComms: false } }, // widgets' messages are for the notebook
  );
}

/** @param {string} plugin */
function service(plugin) {
  return app.pluginRegistry._plugins.get(plugin).service;
}

/**
 * Show a notebook in the page, which must be empty, and return its panel.
 * @param {string} path
 */
export async function openPanel(path) {
  await session.setPath(path); // a notebook joins the session that has its path
  const how = { path, factory: "Notebook", options: { ref: "_noref" } }; // not in a new tab
  const panel = await app.commands.execute("docmanager:open", how);
  panel.toolbar.setHidden(app.shell.menu.isHidden);
  await new Promise((resolve, reject) => {
    panel.context.ready.then(resolve);
    panel.disposed.connect(reject); // Jupyter could not read it
  });
  return panel;
}

export function toggleJupyterMenus() {
  app.shell.menu.setHidden(!app.shell.menu.isHidden);
  app.shell.currentWidget?.toolbar.setHidden(app.shell.menu.isHidden);
}
