import { addressHas, addressWords, linkTo, showCommand } from "./address.js";
import { Clipboard } from "./clipboard.js";
import { element, tell } from "./dom.js";
import { attachFiles } from "./files.js";
import { Keyboard } from "./keyboard.js";
import { fontFetcher, load } from "./load.js";
import { attachMenu, reword } from "./menu.js";
import { attachGamepads } from "./pads.js";
import { attachPointer } from "./pointer.js";
import { Screen } from "./screen.js";
import { Sound } from "./sound.js";
import { Store } from "./store.js";
import { attachTouchControls, showTouchControls } from "./touch.js";

/** @import { Game, Page } from "./game.js" */

/** What a refusal says that makes no sense in a page. */
const forTerminals = /^burrowbound: |; see 'burrowbound.* --help'$/gm;

/**
 * A hidden tab may be closed with no further word, so that is the time to save.
 * @param {Game} game
 * @param {Sound} sound
 * @param {Store} store
 */
function followVisibility(game, sound, store) {
    addEventListener("blur", () => game.interrupt());
    document.addEventListener("visibilitychange", () => {
        sound.setHidden(document.hidden);
        if (!document.hidden) return;
        game.interrupt();
        game.secure();
    });
    addEventListener("beforeunload", (event) => {
        if (!game.secure() || store.wouldBeLost) event.preventDefault();
    });
}

/**
 * @param {Game} game
 * @param {() => void} pollPads
 * @param {() => void} afterFirst
 */
function runFrames(game, pollPads, afterFirst) {
    let frames = 0;
    requestAnimationFrame(function frame(now) {
        try {
            pollPads();
            game.frame(now);
        } catch (error) {
            tell(game.say("web.stopped"));
            throw error;
        }
        if (++frames === 1) afterFirst();
        requestAnimationFrame(frame);
    });
}

async function main() {
    const screen = new Screen();
    const keyboard = new Keyboard(screen);
    const [clipboard, store, sound] = [new Clipboard(), new Store(), new Sound()];
    /** @type {string[]} */
    const printed = [];
    const [program] = await Promise.all([load((line) => printed.push(line)), keyboard.readLayout()]);
    /** @type {Page} */
    const page = {
        ...{ screen, keyboard, clipboard, store, sound, linkTo },
        languages: navigator.languages,
        setTitle: (title) => (document.title = title),
        setCommand: (command) => showCommand(command, asked !== null),
        fetchFont: fontFetcher(program.FS),
        reword: () => reword(game),
    };
    const asked = program.start(page, addressWords());
    const game = /** @type {Game} */ (asked ?? program.start(page, []));
    if (!asked) tell(`${game.say("web.bad_address")}\n${printed.join("\n").replace(forTerminals, "")}`);
    if (store.refused) tell(game.say("web.no_storage"));

    const useOtherDevice = () => {
        showTouchControls(false);
        sound.wake();
    };
    screen.attach(game);
    keyboard.attach(game, useOtherDevice);
    clipboard.attach(game);
    attachPointer(game, screen);
    attachTouchControls(game);
    attachFiles(game, program.FS);
    attachMenu(screen, game, asked !== null && addressHas("record"));
    followVisibility(game, sound, store);
    addEventListener("pointerup", () => sound.wake());
    runFrames(game, attachGamepads(game, useOtherDevice), () => sound.beginFetching());
    element("#loading").hidden = true;
}

element("#broken").hidden = true;
main().catch((error) => {
    element("progress").hidden = true;
    element("#broken").hidden = false;
    element("#broken").style.animation = "none";
    element("#broken").append(`\n\n${error}`);
});
