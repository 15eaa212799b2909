#pragma once

#include "sheets/image.hpp"
#include "sheets/sheet_spec.hpp"

#include <functional>
#include <memory>
#include <optional>
#include <utility>

namespace burrowbound {

/// A part of an image, which must outlive it.
struct Sprite {
    const Image* image = nullptr;
    Rect area;

    Sprite part(Rect within) const { return {image, within.moved(area.corner())}; }
};

/// Copies share their pixels.
class Sheet {
public:
    /// The image is read when it is first wanted, so that the game starts without waiting for it.
    Sheet(const SheetSpec& layout, std::function<Image()> read)
        : spec{layout}, pixels_{std::make_shared<Pixels>(Pixels{std::move(read)})} {}

    const Image& image() const {
        if (!pixels_->image) pixels_->image = pixels_->read();
        return *pixels_->image;
    }
    Sprite cell(int column, int row) const { return {&image(), spec.cell(column, row)}; }
    Sprite cell(int number) const { return cell(number % spec.columns, number / spec.columns); }
    Sprite whole() const { return {&image(), image().bounds()}; }

    SheetSpec spec;

private:
    struct Pixels {
        std::function<Image()> read;
        std::optional<Image> image;
    };
    std::shared_ptr<Pixels> pixels_;
};

/// It, or the sheet's image(), throws InputError if the file is missing, unreadable or of another
/// size.
using SheetLoader = std::function<Sheet(const SheetSpec&)>;

} // namespace burrowbound
