/** @import { Game } from "./game.js" */
/** @import { Screen } from "./screen.js" */

/** A touchpad scrolls a few pixels at a time, and this many make a notch of a wheel. */
const notch = 50;

/**
 * The mouse, and taps on the picture.
 * @param {Game} game
 * @param {Screen} screen
 */
export function attachPointer(game, screen) {
    const { canvas } = screen;
    /** @type {[number, number]} */
    let touched = [0, 0];
    canvas.addEventListener("pointermove", (event) => {
        if (event.pointerType !== "touch") game.point(...screen.toPicture(event));
    });
    canvas.addEventListener("pointerdown", (event) => {
        if (event.pointerType === "touch") touched = screen.toPicture(event);
        else if (event.button === 0) game.click(...screen.toPicture(event), false);
        else if (event.button === 2) game.rightClick();
    });
    // Only once a finger lifts may a page copy or fill the screen.
    canvas.addEventListener("pointerup", (event) => {
        if (event.pointerType === "touch") game.click(...touched, true);
    });
    addEventListener("contextmenu", (event) => {
        if (event.target instanceof Element && event.target.closest("canvas, .thumb")) event.preventDefault();
    });

    let scrolled = 0;
    const onWheel = (/** @type {WheelEvent} */ event) => {
        if (event.ctrlKey) return;
        scrolled -= event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * notch;
        if (Math.abs(scrolled) < notch) return;
        game.scroll(Math.sign(scrolled));
        scrolled = 0;
    };
    canvas.addEventListener("wheel", onWheel, { passive: true });
}
