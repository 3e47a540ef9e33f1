// Start Python as the page's first act, in a worker that JupyterLite's kernel takes over later.

// JupyterLite has two workers: one for hosts that allow shared memory, and one for the rest.
const kind = crossOriginIsolated ? "coincident" : "comlink";
const worker = new Worker(new URL(`kernel/${kind}.js`, import.meta.url), { type: "module" });

// JupyterLite has no setting for this, so we answer its `new Worker(...)` with ours.
const BrowserWorker = Worker;
window.Worker = new Proxy(BrowserWorker, {
  construct(_, [url, options]) {
    if (!String(url).includes(`${kind}.worker`)) return new BrowserWorker(url, options);
    window.Worker = BrowserWorker;
    return worker;
  },
});

/**
 * Call a function, named as in "package.module:function", outside the learner's namespace.
 * Its arguments and its result are anything that JSON can hold.
 * @param {string} name
 * @param {...any} args
 * @returns {Promise<any>}
 */
export function callPython(name, ...args) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ call: JSON.stringify([name, args]) }, [port2]);
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }) => {
      port1.close();
      const { result, error } = JSON.parse(data);
      if (error === undefined) resolve(result);
      else reject(new Error(error));
    };
  });
}

/** Python answers as soon as it has started, and is not in the middle of a cell. */
export function pythonAnswers() {
  return callPython("builtins:bool");
}
