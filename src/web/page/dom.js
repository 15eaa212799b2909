/**
 * @template {HTMLElement} [Kind=HTMLElement]
 * @param {string} selector
 * @param {new () => Kind} [kind]
 */
export function element(selector, kind) {
    const found = document.querySelector(selector);
    if (!(found instanceof (kind ?? HTMLElement))) throw new Error(`the page has no ${selector}`);
    return /** @type {Kind} */ (found);
}

/** @param {string} selector */
export function elements(selector) {
    return /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
}

/**
 * Shows text over the game until it is closed. It is never taken for markup.
 * @param {string} text
 */
export function tell(text) {
    const list = element("#messages");
    for (const old of list.querySelectorAll("p")) {
        if (old.textContent === text) old.parentElement?.remove();
    }
    if (list.childElementCount > 1) list.firstElementChild?.remove();
    const message = list.appendChild(document.createElement("div"));
    message.appendChild(document.createElement("p")).textContent = text;
    const close = message.appendChild(document.createElement("button"));
    close.textContent = "×";
    close.onclick = () => message.remove();
}
