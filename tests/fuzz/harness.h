#pragma once

#include "sdk/plugins.h"

#include <source_location>

namespace populace::fuzz {

/// Each target defines this. It must come back, whatever the bytes.
void feed(std::string_view bytes);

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
