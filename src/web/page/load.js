import { prepareFiles } from "./files.js";
import loadProgram from "./game.js";

/** @import { Files } from "./game.js" */

/**
 * The large files are stored compressed, so that they are small from any file server.
 * @param {string} file
 */
async function fetchPacked(file) {
    const { ok, status, body } = await fetch(new URL(`${file}.gzip`, import.meta.url));
    if (!ok || !body) throw new Error(`${file}: HTTP ${status}`);
    return body.pipeThrough(new DecompressionStream("gzip"));
}

/** @param {string} file */
async function fetchGlyphs(file) {
    return new Uint8Array(await new Response(await fetchPacked(file)).arrayBuffer());
}

/**
 * Fetches each glyph file once. Characters that are in one that fails stay boxes.
 * @param {Files} files
 */
export function fontFetcher(files) {
    const asked = new Set();
    return (/** @type {string} */ file) => {
        if (asked.has(file)) return;
        asked.add(file);
        fetchGlyphs(file).then((bytes) => files.writeFile(`/font/${file}`, bytes), console.warn);
    };
}

/** @param {(line: string) => void} print Takes what the game would write to a terminal. */
export async function load(print) {
    // The menus are measured as they open, so the catalogues' own glyphs cannot come later.
    const fonts = ["text.txt", "heading.txt"];
    const headers = { "Content-Type": "application/wasm" };
    const [compiled, ...glyphs] = await Promise.all([
        WebAssembly.compileStreaming(fetchPacked("game.wasm").then((body) => new Response(body, { headers }))),
        ...fonts.map(fetchGlyphs),
    ]);
    /** @type {Awaited<ReturnType<typeof loadProgram>>} */
    const program = await new Promise((resolve, reject) => {
        loadProgram({
            instantiateWasm: (imports, done) => void WebAssembly.instantiate(compiled, imports).then(done).catch(reject),
            print,
            printErr: print,
        }).then(resolve, reject);
    });
    prepareFiles(program.FS);
    fonts.forEach((file, index) => program.FS.writeFile(`/font/${file}`, glyphs[index]));
    return program;
}
