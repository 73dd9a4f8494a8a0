#pragma once

#include "core/diagnostic.h"

#include <fmt/core.h>

#include <map>

namespace populace::acclaim {

enum class Fault { FrameRate, FrameNumber, MissingBone, RepeatedBone, Value, CutShort };

/// Gathers one warning for each kind of fault, at the place where it first shows.
class Mends {
public:
    void note(Fault fault, Mark mark, const std::string& message) {
        if (++counts_[fault] == 1) {
            firsts_.emplace(fault, warning(message, mark));
        }
    }

    Diagnostics warnings() const {
        Diagnostics all;
        for (const auto& [fault, count] : counts_) {
            all.push_back(firsts_.at(fault));
            if (count > 1) {
                all.back().message += fmt::format(" (and {} more like it)", count - 1);
            }
        }
        return all;
    }

private:
    std::map<Fault, std::size_t> counts_;
    std::map<Fault, Diagnostic> firsts_;
};

} // namespace populace::acclaim
