#pragma once

#include "sheets/sheet_spec.hpp"
#include "view/sprite.hpp"

#include <functional>
#include <memory>
#include <optional>
#include <utility>

namespace burrowbound {

/// Copies share their pixels.
class Sheet {
public:
    /// The image is read when it is first wanted, so that the game starts without waiting for it.
    Sheet(const SheetSpec& layout, std::function<PackedImage()> read)
        : spec{layout}, pixels_{std::make_shared<Pixels>(Pixels{std::move(read)})} {}

    Sprite whole() const {
        if (!pixels_->image) pixels_->image = pixels_->read();
        return Sprite{*pixels_->image};
    }
    Sprite cell(int column, int row) const { return whole().part(spec.cell(column, row)); }
    Sprite cell(int number) const { return cell(number % spec.columns, number / spec.columns); }

    SheetSpec spec;

private:
    struct Pixels {
        std::function<PackedImage()> read;
        std::optional<PackedImage> image;
    };
    std::shared_ptr<Pixels> pixels_;
};

/// It, or the sheet when first used, throws InputError if the file is missing, unreadable or of
/// another size.
using SheetLoader = std::function<Sheet(const SheetSpec&)>;

} // namespace burrowbound
