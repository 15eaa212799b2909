// The page's own buttons, and the words on them.

import { element, elements } from "./dom.js";

/** @import { Game } from "./game.js" */

/** @param {Game} game */
export function reword(game) {
    document.documentElement.lang = game.say("web.language");
    for (const part of elements("[data-line]")) part.textContent = game.say(part.dataset.line ?? "");
    for (const part of elements("[data-label]")) part.ariaLabel = game.say(part.dataset.label ?? "");
    for (const part of elements("[data-pad]")) part.textContent = game.padLabel(part.dataset.pad ?? "");
}

/**
 * @param {import("./screen.js").Screen} screen
 * @param {Game} game
 * @param {boolean} recording
 */
export function attachMenu(screen, game, recording) {
    const more = element("#more");
    more.hidden = element("nav").hidden = false;
    element("#replays").hidden = !recording;
    element("#fullscreen").hidden = !document.fullscreenEnabled;
    element("#fullscreen").onclick = () => screen.setFullscreen(!document.fullscreenElement);
    addEventListener("click", ({ target }) => {
        const opens = target === more && more.ariaExpanded !== "true";
        more.ariaExpanded = String(opens);
        if (opens) game.interrupt();
        // Or the next Enter or Space would press it again, and not reach the game.
        else if (target instanceof HTMLElement && target.matches("button, a")) target.blur();
    });
}
