/** @import { Game, PadMake } from "./game.js" */

/** In the order of the Gamepad API's standard layout. */
const buttonNames = (
    "a b x y left_shoulder right_shoulder left_trigger right_trigger " +
    "back start left_stick right_stick up down left right guide"
).split(" ");
/** A stick presses further out than it releases, so that it cannot chatter at the edge. */
const deflection = { press: 0.4, release: 0.3 };

/** Tells the game how the buttons that are held have changed. */
export class HeldButtons {
    #game;
    /** @type {Set<string>} */
    held = new Set();

    /** @param {Game} game */
    constructor(game) {
        this.#game = game;
    }

    /**
     * @param {string[]} buttons
     * @param {PadMake} make
     */
    set(buttons, make) {
        const before = this.held;
        this.held = new Set(buttons);
        for (const button of before) if (!this.held.has(button)) this.#game.pad(button, false, make);
        for (const button of this.held) if (!before.has(button)) this.#game.pad(button, true, make);
    }
}

/**
 * @param {Gamepad} pad
 * @returns {PadMake}
 */
function makeOf({ id }) {
    if (/xbox 360/i.test(id)) return "xbox360";
    if (/045e|xbox/i.test(id)) return "xbox_one";
    if (/0ce6|dualsense/i.test(id)) return "ps5";
    if (/054c|dualshock/i.test(id)) return "ps4";
    return /057e|joy-con|pro controller/i.test(id) ? "nintendo" : "xbox360";
}

/**
 * @param {Gamepad} pad
 * @param {Set<string>} before
 */
function buttonsOf(pad, before) {
    const [x = 0, y = 0] = pad.axes;
    const pushed = Object.entries({ left: -x, right: x, up: -y, down: y }).filter(
        ([side, amount]) => amount > (before.has(side) ? deflection.release : deflection.press),
    );
    return [...buttonNames.filter((_, index) => pad.buttons[index]?.pressed), ...pushed.map(([side]) => side)];
}

/**
 * @param {Game} game
 * @param {() => void} onUse
 * @returns What to call before each frame.
 */
export function attachGamepads(game, onUse) {
    const buttons = new HeldButtons(game);
    let connected = false;
    addEventListener("gamepadconnected", () => (connected = true));
    addEventListener("gamepaddisconnected", () => game.interrupt());
    return () => {
        if (!connected) return;
        const pads = navigator.getGamepads().filter((pad) => pad !== null);
        const held = pads.map((pad) => buttonsOf(pad, buttons.held));
        const inUse = pads.find((_, index) => held[index].length > 0);
        buttons.set(held.flat(), inUse ? makeOf(inUse) : "xbox360");
        if (inUse) onUse();
    };
}
