#pragma once

#include "sheets/image.hpp"
#include "sheets/sheet_spec.hpp"

#include <functional>

namespace burrowbound {

/// A part of an image, which must outlive it.
struct Sprite {
    const Image* image = nullptr;
    Rect area;

    Sprite part(Rect within) const { return {image, within.moved(area.corner())}; }
};

struct Sheet {
    SheetSpec spec;
    Image image;

    Sprite cell(int column, int row) const { return {&image, spec.cell(column, row)}; }
    Sprite cell(int number) const { return cell(number % spec.columns, number / spec.columns); }
    Sprite whole() const { return {&image, image.bounds()}; }
};

/// Throws InputError if the file is missing, unreadable or of another size.
using SheetLoader = std::function<Sheet(const SheetSpec&)>;

} // namespace burrowbound
