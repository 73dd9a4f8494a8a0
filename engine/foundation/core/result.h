#pragma once

#include "core/diagnostic.h"

#include <optional>
#include <utility>

namespace populace {

/// Either a value with any warnings, or the errors that prevented it.
template <class T>
class [[nodiscard]] Result {
public:
    /// Holds the value unless one of the diagnostics is an error.
    Result(T value, Diagnostics diagnostics = {}) : diagnostics_(std::move(diagnostics)) {
        if (!hasErrors(diagnostics_)) {
            value_.emplace(std::move(value));
        }
    }
    Result(Diagnostics errors) : diagnostics_(std::move(errors)) {}
    Result(Diagnostic failure) : diagnostics_{std::move(failure)} {}

    explicit operator bool() const { return value_.has_value(); }
    T& operator*() & { return value_.value(); }
    T&& operator*() && { return std::move(value_).value(); }
    const T& operator*() const& { return value_.value(); }
    T* operator->() { return &value_.value(); }
    const T* operator->() const { return &value_.value(); }

    const Diagnostics& diagnostics() const { return diagnostics_; }

private:
    std::optional<T> value_;
    Diagnostics diagnostics_;
};

struct Done {};
using Status = Result<Done>;

} // namespace populace
