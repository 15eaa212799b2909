// The address holds a command line: ?lab=dungeon&seed=7&raw is "lab dungeon --seed=7 --raw".

const commands = ["adventure", "dungeon", "platformer", "level", "lab"];
/** They are about the player and not the screen, so they stay in the address but in no link. */
const personal = ["lang", "mute"];
/** What sites and chat programs add to a link that passes through them. */
const tracking = /^(utm_\w+|fbclid|gclid|igshid|from|isappinstalled)$/;

const home = location.origin + location.pathname;
const opened = [...new URLSearchParams(location.search)].filter(([name]) => !tracking.test(name));

export function addressWords() {
    const isCommand = (/** @type {string[]} */ [name]) => commands.includes(name);
    const options = opened.filter((pair) => !isCommand(pair));
    return [
        ...opened.filter(isCommand).flat().filter(Boolean),
        ...options.map(([name, value]) => (value ? `--${name}=${value}` : `--${name}`)),
    ];
}

/** @param {string} name */
export function addressHas(name) {
    return opened.some(([given]) => given === name);
}

/**
 * Undoes the quoting of shell_word in src/formats/command_options.cpp.
 * @param {string} command
 */
function shellWords(command) {
    const words = command.match(/(?:'[^']*'|\\'|[^ '])+/g) ?? [];
    return words.map((word) => word.replace(/'([^']*)'|\\(')/g, "$1$2"));
}

/** @param {string} command "burrowbound" and its arguments, or nothing. */
function parametersOf(command) {
    /** @type {string[][]} */
    const pairs = [];
    for (const word of shellWords(command).slice(1)) {
        const option = /^--([^=]+)=?(.*)$/s.exec(word);
        const last = pairs.at(-1);
        if (option) pairs.push(option.slice(1));
        else if (last) last[1] = word;
        else pairs.push([word, ""]);
    }
    return pairs;
}

/** @param {string[][]} pairs */
function addressOf(pairs) {
    const escaped = (/** @type {string} */ text) => encodeURIComponent(text).replaceAll("%2F", "/");
    const query = pairs.map((pair) => pair.filter(Boolean).map(escaped).join("=")).join("&");
    return query ? `${home}?${query}` : home;
}

/** @param {string} command */
export function linkTo(command) {
    return addressOf(parametersOf(command));
}

let shown = 0;

/**
 * So that a reload or a bookmark gives what is on screen.
 * @param {string} command
 * @param {boolean} accepted Whether the game began from the address, which then says more about the
 *     first screen than its command does: a lesson, say.
 */
export function showCommand(command, accepted) {
    if (++shown === 1 && accepted) return;
    const kept = opened.filter(([name]) => accepted && personal.includes(name));
    history.replaceState(null, "", addressOf([...parametersOf(command), ...kept]));
}

/**
 * The seed of a link to this page, or else the text as it is.
 * @param {string} text
 */
export function seedIn(text) {
    if (!text.startsWith(`${home}?`)) return text;
    return new URL(text).searchParams.get("seed") ?? text;
}
