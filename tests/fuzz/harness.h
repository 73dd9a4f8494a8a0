#pragma once

#include "sdk/plugins.h"

#include <map>
#include <source_location>

namespace populace::fuzz {

/// It must return, whatever the bytes.
using Target = void (*)(std::string_view bytes);

/// The targets in this program, by name: bvh_fuzz.cpp defines "bvh". A fuzzer has only one.
std::map<std::string, Target>& targets();
bool registerTarget(const std::filesystem::path& source, Target target);

/// Ends the program if a promise was broken, since that is what a fuzzer takes for a finding.
void require(bool kept, std::string_view detail = {},
             std::source_location where = std::source_location::current());

/// The shipped plugins of one family, of which there must be some.
Plugins pluginsOf(std::string_view family);

/// Writes a file in a folder that goes when the program ends.
std::filesystem::path scratchFile(std::string_view name, std::string_view bytes);

/// Does with an asset what the programs do with any: stores it, reads it back, and poses it.
void exercise(const Asset& asset);

} // namespace populace::fuzz

/// Starts the function of a fuzz target, inside the file's own namespace.
// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a parameter's name
#define POPULACE_FUZZ_TARGET(bytes)                                                                \
    void feed(std::string_view bytes);                                                             \
    const bool registered = populace::fuzz::registerTarget(__FILE__, feed);                        \
    void feed(std::string_view bytes)
// NOLINTEND(bugprone-macro-parentheses)
