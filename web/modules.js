// Starts a WebAssembly module that comes in two parts: see scripts/lib/split.mjs.

/** What stands in for each function of the rest until it has come. */
const placeholder = new Proxy(
  {},
  {
    get: (_, slot) => () => {
      throw new Error(`Function ${String(slot)} was called before the rest of its module had come`);
    },
  },
);

/**
 * Compiles a module as it arrives, if the host sent the media type that this needs.
 * @param {Response} response
 */
async function compile(response) {
  return response.headers.get('Content-Type') === 'application/wasm'
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

/**
 * @template Module
 * @param {(options: object) => Promise<Module>} create as Emscripten writes it
 * @param {Response} first
 */
export async function startModule(create, first) {
  const compiled = await compile(first);
  /** @type {WebAssembly.Exports} */
  let primary;
  /** @type {Module} */
  const module = await new Promise((resolve, reject) => {
    create({
      /**
       * @param {WebAssembly.Imports} imports
       * @param {(instance: WebAssembly.Instance) => void} done
       */
      instantiateWasm(imports, done) {
        WebAssembly.instantiate(compiled, { ...imports, placeholder })
          .then((instance) => {
            primary = instance.exports;
            done(instance);
          })
          .catch(reject);
        return {};
      },
    }).then(resolve, reject);
  });
  return {
    module,
    /** @param {Response} rest */
    addRest: async (rest) => WebAssembly.instantiate(await compile(rest), { primary }),
  };
}
