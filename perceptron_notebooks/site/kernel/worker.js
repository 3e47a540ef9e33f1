// Runs in the worker. JupyterLite takes this for Pyodide's loader, and gets a Python that has
// been starting since the page began to load.

async function startPyodide() {
  const loader = await import(new URL("pyodide.mjs", import.meta.url).href);
  return loader.loadPyodide({ convertNullToNone: true });
}

async function fetchPackages() {
  const { body } = await fetch(new URL("ARCHIVE", import.meta.url)); // runtime.py fills in the name
  return new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

async function start() {
  const [pyodide, packages] = await Promise.all([startPyodide(), fetchPackages()]);
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  pyodide.unpackArchive(packages, "zip", { extractDir });
  pyodide.runPython("import gc; gc.disable()"); // imports make many objects, and no garbage
  const browser = pyodide.pyimport("perceptron_browser");
  pyodide.runPython("gc.freeze(); gc.enable()");
  return { pyodide, browser };
}

const starting = start();

export async function loadPyodide() {
  return (await starting).pyodide;
}

// The other half of callPython, in static/python.js.
addEventListener("message", async ({ data, ports }) => {
  if (!data?.call) return;
  try {
    ports[0].postMessage((await starting).browser.call(data.call));
  } catch (error) {
    ports[0].postMessage(JSON.stringify({ error: String(error) }));
  }
});
