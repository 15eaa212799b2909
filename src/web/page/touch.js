// A pad drawn on a touch screen. Each finger is followed by itself, wherever it slides.

import { element, elements } from "./dom.js";
import { HeldButtons } from "./pads.js";

/** @import { Game } from "./game.js" */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {(at: Point) => string[]} Finger What it holds once it has moved there. */

/** Its View and Menu say what they do. A tap on the picture counts as the same make. */
const make = "xbox_one";
/** In CSS pixels. */
const deadZone = 11;
/** The stick's middle follows a thumb that goes further, so that turning round is a short move. */
const stickReach = 36;
/** A thumb cannot feel a button's edge, and may miss it by this much. */
const buttonSlack = 22;
/** Sines. Left and right are 60° wide, as a stray up or down would aim a Burrow; the others 40°. */
const lean = { sideways: 0.34, upright: 0.5 };

/** @param {Element} part */
function middleOf(part) {
    const { x, y, width, height } = part.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2, radius: Math.max(width, height) / 2 };
}

/**
 * @param {Point} a
 * @param {Point} b
 */
function distance(a, b) {
    return Math.hypot(a.x - b.x, a.y - b.y);
}

/**
 * A thumb that lands on the stick pushes it at once. One that lands beside it starts from there.
 * @param {Point} start
 * @returns {Finger}
 */
function fingerOnStick(start) {
    const middle = middleOf(element("#stick"));
    let origin = distance(start, middle) < middle.radius + buttonSlack ? middle : start;
    return (at) => {
        const length = distance(at, origin);
        const [x, y] = [(at.x - origin.x) / length || 0, (at.y - origin.y) / length || 0];
        const reach = Math.min(length, stickReach);
        origin = { x: at.x - x * reach, y: at.y - y * reach };
        element("#stick i").style.translate = `${x * reach * 0.7}px ${y * reach * 0.7}px`;
        if (length < deadZone) return [];
        return [
            ...(Math.abs(x) > lean.sideways ? [x < 0 ? "left" : "right"] : []),
            ...(Math.abs(y) > lean.upright ? [y < 0 ? "up" : "down"] : []),
        ];
    };
}

/**
 * A thumb rolls from one button to the next, and holds both on the way.
 * @param {HTMLElement[]} buttons
 * @returns {Finger}
 */
function fingerOnButtons(buttons) {
    const targets = buttons.map((button) => ({ name: button.dataset.pad ?? "", ...middleOf(button) }));
    /** @type {string[]} */
    let held = [];
    return (at) => {
        const gap = (/** @type {typeof targets[0]} */ target) => distance(at, target) - target.radius;
        const nearest = Math.min(...targets.map(gap));
        const holds = (/** @type {typeof targets[0]} */ target) =>
            gap(target) === nearest || (held.includes(target.name) && gap(target) < nearest + buttonSlack);
        if (nearest < buttonSlack) held = targets.filter(holds).map(({ name }) => name);
        return held;
    };
}

/** @param {PointerEvent} event */
function fingerFor(event) {
    const target = /** @type {HTMLElement} */ (event.target);
    if (target.matches(".small b")) return fingerOnButtons([target]);
    return target.closest("#left") ? fingerOnStick(event) : fingerOnButtons(elements("#face b"));
}

/** @param {boolean} shown */
export function showTouchControls(shown) {
    document.body.classList.toggle("touch", shown);
}

/** @param {Game} game */
export function attachTouchControls(game) {
    const buttons = new HeldButtons(game);
    /** @type {Map<number, {follow: Finger, held: string[]}>} */
    const fingers = new Map();
    const report = () => {
        buttons.set([...fingers.values()].flatMap(({ held }) => held), make);
        for (const button of elements("[data-pad]")) {
            button.classList.toggle("held", buttons.held.has(button.dataset.pad ?? ""));
        }
        const steered = ["left", "right", "up", "down"].some((side) => buttons.held.has(side));
        element("#stick").classList.toggle("held", steered);
        if (!steered) element("#stick i").style.translate = "";
    };
    const move = (/** @type {PointerEvent} */ event) => {
        const finger = fingers.get(event.pointerId);
        if (!finger) return;
        finger.held = finger.follow(event);
        report();
    };
    const lift = (/** @type {PointerEvent} */ event) => fingers.delete(event.pointerId) && report();

    for (const zone of elements(".thumb")) {
        zone.addEventListener("pointerdown", (event) => {
            fingers.set(event.pointerId, { follow: fingerFor(event), held: [] });
            move(event);
        });
        // Or two quick taps would zoom, and a long one select.
        zone.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
    }
    addEventListener("pointermove", move);
    addEventListener("pointerup", lift);
    addEventListener("pointercancel", lift);
    addEventListener("pointerup", ({ pointerType }) => pointerType === "touch" && showTouchControls(true));

    if (!matchMedia("(pointer: coarse)").matches) return;
    showTouchControls(true);
    // This button does nothing, but from now on the prompts name the pad's.
    buttons.set(["guide"], make);
    buttons.set([], make);
}
