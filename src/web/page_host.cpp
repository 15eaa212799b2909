#include "web/page_host.hpp"

#include "base/refusal.hpp"
#include "formats/refuse.hpp"

namespace burrowbound::web {

using emscripten::val;

std::string PageHost::clipboard() const {
    const val text = page_["clipboard"].call<val>("read");
    if (text.isNull()) throw Refusal{"nothing has been pasted", "web.paste"};
    return text.as<std::string>();
}

void PageHost::set_clipboard(const std::string& text) {
    page_["clipboard"].call<void>("write", text);
}

std::optional<std::string> PageHost::link_to(const std::string& command) const {
    return page_.call<std::string>("linkTo", command);
}

std::string PageHost::key_label(Key key) const {
    return page_["keyboard"].call<std::string>("label", static_cast<int>(key));
}

std::vector<std::string> PageHost::languages() const {
    return emscripten::vecFromJSArray<std::string>(page_["languages"]);
}

std::string PageHost::today() const {
    const auto moment = val::global("Date").new_().call<std::string>("toISOString");
    return moment.substr(0, moment.find('T'));
}

std::optional<std::string> PageStore::read(const std::string& name) {
    const val text = store_.call<val>("read", name);
    return text.isNull() ? std::nullopt : std::optional{text.as<std::string>()};
}

void PageStore::replace(const std::string& name, std::string_view bytes, Pace /*pace*/) {
    write(name, val{std::string{bytes}});
}

void PageStore::remove(const std::string& name) { write(name, val::null()); }

void PageStore::set_aside(const std::string& name, const std::string& new_name) {
    write(new_name, store_.call<val>("read", name));
    remove(name);
}

void PageStore::write(const std::string& name, const val& text) {
    const auto failure = store_.call<std::string>("write", name, text);
    if (!failure.empty()) refuse("{}", failure);
}

} // namespace burrowbound::web
