#pragma once

#include "core/result.h"
#include "core/serialize.h"

namespace populace {

/// The container of a small binary file: a magic string, a version, and compressed content with a
/// checksum.
struct Envelope {
    std::string_view magic;
    char version = 1;

    std::string wrap(std::string_view content) const;
    Result<std::string> unwrap(std::string_view bytes) const;
    static Diagnostic damaged();

    template <class T>
    Result<T> open(std::string_view bytes) const {
        const auto content = unwrap(bytes);
        auto value = content ? deserialize<T>(*content) : std::nullopt;
        return value     ? Result<T>(*std::move(value))
               : content ? damaged()
                         : Result<T>(content.diagnostics());
    }
};

} // namespace populace
