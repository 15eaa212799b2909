/** Other pages of the same site share the storage. */
const prefix = "burrowbound/";

/** Null where the browser refuses it. */
function openStorage() {
    try {
        // A full store is still read. An empty one that takes nothing is a refusal.
        if (localStorage.length === 0) {
            localStorage.setItem(prefix, "");
            localStorage.removeItem(prefix);
        }
        return localStorage;
    } catch {
        return null;
    }
}

/** Where storage is refused, saves last as long as the page, so they can still be downloaded. */
export class Store {
    #storage = openStorage();
    /** @type {Map<string, string | null>} */
    #memory = new Map();

    get refused() {
        return this.#storage === null;
    }

    get wouldBeLost() {
        return [...this.#memory.values()].some(Boolean);
    }

    /** @param {string} name */
    read(name) {
        return this.#storage ? this.#storage.getItem(prefix + name) : (this.#memory.get(name) ?? null);
    }

    /**
     * @param {string} name
     * @param {string | null} text
     */
    write(name, text) {
        try {
            if (!this.#storage) this.#memory.set(name, text);
            else if (text === null) this.#storage.removeItem(prefix + name);
            else this.#storage.setItem(prefix + name, text);
            return "";
        } catch (error) {
            return error instanceof Error ? error.message : String(error);
        }
    }
}
