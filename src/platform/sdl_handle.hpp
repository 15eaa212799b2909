#pragma once

#include <memory>

namespace burrowbound {

template <auto Release>
struct SdlDeleter {
    template <class T>
    void operator()(T* resource) const {
        Release(resource);
    }
};

template <class T, auto Release>
using SdlHandle = std::unique_ptr<T, SdlDeleter<Release>>;

} // namespace burrowbound
