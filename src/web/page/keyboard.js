import { element } from "./dom.js";
import { codeOf, isPrinting, usageOf } from "./keys.js";

/** @import { Area, Game } from "./game.js" */
/** @import { Screen } from "./screen.js" */

/** Keys by their position, and text through an unseen field, where an input method can work. */
export class Keyboard {
    #field = element("#field", HTMLInputElement);
    #screen;
    /** @type {Map<string, string>} What each code types. */
    #layout = new Map();
    /** @type {Set<string>} */
    #held = new Set();

    /** @param {Screen} screen */
    constructor(screen) {
        this.#screen = screen;
    }

    /** Only some browsers tell. In the others, it is learned from each press. */
    async readLayout() {
        const browser = /** @type {{keyboard?: {getLayoutMap(): Promise<Map<string, string>>}}} */ (navigator);
        this.#layout = new Map(await browser.keyboard?.getLayoutMap().catch(() => []));
    }

    /**
     * @param {Game} game
     * @param {() => void} onUse
     */
    attach(game, onUse) {
        addEventListener("keydown", (event) => {
            if (this.#press(game, event) && this.#field.hidden) onUse();
        });
        addEventListener("keyup", ({ code, key }) => {
            // On a Mac, a key that is let go under Command sends nothing.
            for (const up of key === "Meta" ? [...this.#held] : [code || key]) this.#release(game, up);
        });
        addEventListener("blur", () => this.#held.clear());

        const field = this.#field;
        const finish = () => {
            game.compose("");
            if (field.value) game.type(field.value);
            field.value = "";
        };
        field.addEventListener("input", (event) => {
            if (/** @type {InputEvent} */ (event).isComposing) game.compose(field.value);
            else finish();
        });
        field.addEventListener("compositionend", finish);
    }

    /** @param {number} usage */
    label(usage) {
        const code = codeOf(usage);
        if (!isPrinting(usage)) return code.replace(/^(Control|Alt)(Left|Right)$/, "$2 $1");
        const typed = this.#layout.get(code);
        if (!typed) return /^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? "";
        return typed.toUpperCase().length === 1 ? typed.toUpperCase() : typed;
    }

    /** @param {Area | null} area */
    setTextField(area) {
        const opens = area && this.#field.hidden;
        this.#field.hidden = !area;
        if (area) this.#screen.lay(this.#field, area);
        else this.#field.value = "";
        // A phone's keyboard would cover the game's own, so there it waits for a tap on the field.
        if (opens && !document.body.classList.contains("touch")) this.#field.focus();
    }

    /**
     * @param {Game} game
     * @param {KeyboardEvent} event
     * @returns Whether the game took it.
     */
    #press(game, event) {
        // A phone's keyboard gives no position.
        const code = event.code || event.key;
        const usage = usageOf(code);
        if (usage === undefined || belongsToBrowser(event, usage)) return false;
        const typing = !this.#field.hidden;
        if (typing) this.#field.focus();
        if (!typing || !(isPrinting(usage) || event.key.length === 1)) event.preventDefault();
        if (event.key.length === 1 && !event.shiftKey && !event.altKey) this.#layout.set(code, event.key);
        if (event.repeat) return false;
        this.#held.add(code);
        game.key(usage, true);
        return true;
    }

    /**
     * The two Shifts are one key to the game, as are the two Enters.
     * @param {Game} game
     * @param {string} code
     */
    #release(game, code) {
        const usage = usageOf(code);
        if (!this.#held.delete(code) || usage === undefined) return;
        if (![...this.#held].some((other) => usageOf(other) === usage)) game.key(usage, false);
    }
}

/**
 * Shortcuts, an input method's keys, and the way to the page's own buttons and their use.
 * @param {KeyboardEvent} event
 * @param {number} usage
 */
function belongsToBrowser(event, usage) {
    const { key, target } = event;
    if (event.isComposing || event.keyCode === 229) return true;
    if ((event.ctrlKey || event.metaKey) && (isPrinting(usage) || key === "Tab")) return true;
    if (event.shiftKey && (key === "Tab" || key === "Insert")) return true;
    return target instanceof Element && target.matches("button, a") && ["Tab", "Enter", " "].includes(key);
}
