// Runs in the worker. JupyterLite takes this for Pyodide's loader, and gets a Python that has
// been starting since the page began to load.

async function start() {
  const loader = await import(new URL("pyodide.mjs", import.meta.url).href);
  const pyodide = await loader.loadPyodide({ packages: ["perceptron"], convertNullToNone: true });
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
