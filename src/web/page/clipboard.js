import { seedIn } from "./address.js";
import { tell } from "./dom.js";

/** @import { Game } from "./game.js" */

/** A page sees the clipboard only when the player pastes. */
export class Clipboard {
    /** @type {string | null} */
    #pasted = null;
    /** @type {Game | undefined} */
    #game;

    /** @param {Game} game */
    attach(game) {
        this.#game = game;
        addEventListener("keydown", (event) => {
            // Shortcuts follow the letter; layouts of other scripts use the US position.
            const isC = /^[ -~]$/.test(event.key) ? event.key.toLowerCase() === "c" : event.code === "KeyC";
            const selecting = Boolean(getSelection()?.toString());
            if (isC && (event.ctrlKey || event.metaKey) && !event.repeat && !selecting) game.copy();
        });
        addEventListener("paste", (event) => {
            event.preventDefault();
            this.#pasted = seedIn(event.clipboardData?.getData("text/plain") ?? "");
            game.paste();
        });
        // By then, something else may have been copied.
        addEventListener("blur", () => (this.#pasted = null));
    }

    read() {
        return this.#pasted;
    }

    /** @param {string} text */
    async write(text) {
        this.#pasted = seedIn(text);
        try {
            await navigator.clipboard.writeText(text);
        } catch {
            // As on a classroom's own server, without HTTPS.
            tell(`${this.#game?.say("web.copy_by_hand")}\n${text}`);
        }
    }
}
