/** Runs of KeyboardEvent.code, each from the USB usage ID of its first. */
const runs = {
    4: [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => `Key${letter}`).join(" "),
    30: [..."1234567890"].map((digit) => `Digit${digit}`).join(" "),
    40: "Enter Escape Backspace Tab Space Minus Equal BracketLeft BracketRight Backslash",
    51: "Semicolon Quote Backquote Comma Period Slash CapsLock F1 F2",
    73: "Insert Home PageUp Delete End PageDown ArrowRight ArrowLeft ArrowDown ArrowUp",
    84: "NumpadDivide NumpadMultiply NumpadSubtract NumpadAdd",
    89: [..."1234567890"].map((digit) => `Numpad${digit}`).join(" "),
    99: "NumpadDecimal IntlBackslash",
    224: "ControlLeft ShiftLeft AltLeft",
    228: "ControlRight",
    230: "AltRight",
};

/** The keys that the game takes. The browser keeps the others, such as F5 and F11. */
const codes = new Map(
    Object.entries(runs).flatMap(([first, run]) =>
        run.split(" ").map((code, place) => /** @type {const} */ ([Number(first) + place, code])),
    ),
);
const usages = new Map([...codes].map(([usage, code]) => [code, usage]));
const twins = new Map([
    ["NumpadEnter", "Enter"],
    ["ShiftRight", "ShiftLeft"],
]);

/** @param {string} code */
export function usageOf(code) {
    return usages.get(twins.get(code) ?? code);
}

/** @param {number} usage */
export function codeOf(usage) {
    return codes.get(usage) ?? "";
}

/**
 * Whether the key has a character on it, which depends on the layout.
 * @param {number} usage
 */
export function isPrinting(usage) {
    return usage < 40 || (usage >= 45 && usage <= 56) || usage === 100;
}
