// Files that come to the page, and files that leave it.

import { element, tell } from "./dom.js";

/** @import { Files, Game } from "./game.js" */

/** Also in the catalogue's web.too_large. */
const mostBytes = 32 * 2 ** 20;
/** What is dropped together with a Tiled map, for the map to read. */
const companion = /\.(tsx|tsj|tx|tj|png)$/i;

/**
 * @param {string} name
 * @param {BlobPart} content
 */
function download(name, content) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * Gives the game an empty folder to work in. Options that name a file can then reach no device,
 * which might never end.
 * @param {Files} files
 */
export function prepareFiles(files) {
    for (const device of ["null", "tty", "tty1", "random", "urandom", "stdin", "stdout", "stderr"]) {
        files.unlink(`/dev/${device}`);
    }
    files.mkdir("/font");
    files.mkdir("/files");
    files.chdir("/files");
}

/**
 * @param {Game} game
 * @param {Files} files
 */
export function attachFiles(game, files) {
    const notRecorded = new Set([".", ".."]);
    const open = async (/** @type {File[]} */ given) => {
        if (given.reduce((sum, { size }) => sum + size, 0) > mostBytes) return tell(game.say("web.too_large"));
        try {
            for (const file of given) {
                files.writeFile(file.name, new Uint8Array(await file.arrayBuffer()));
                notRecorded.add(file.name);
            }
        } catch {
            return tell(game.say("web.unreadable"));
        }
        const main = given.find(({ name }) => !companion.test(name)) ?? given[0];
        if (main) game.open(main.name);
    };
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
        event.preventDefault();
        open([...(event.dataTransfer?.files ?? [])]);
    });
    const chooser = element("#chooser", HTMLInputElement);
    chooser.onchange = () => open([...(chooser.files ?? [])]).then(() => (chooser.value = ""));
    element("#open").onclick = () => chooser.click();

    element("#saves").onclick = () => {
        game.secure();
        const saves = game.savesFile();
        if (saves) download("burrowbound-saves.json", saves);
        tell(game.say(saves ? "web.saves.text" : "web.no_saves"));
    };
    element("#replays").onclick = () => {
        game.secure();
        const recorded = files.readdir(".").filter((name) => !notRecorded.has(name));
        for (const name of recorded) download(name, files.readFile(name));
    };
}
