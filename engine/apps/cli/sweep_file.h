#pragma once

#include "scenario/sweep.h"

// A sweep's CSV file. Several shards may share one, so every change is made under its lock.

namespace populace::cli {

/// Lines of the file, by run number.
using CsvRows = std::map<std::size_t, std::string>;

/// Makes the file if need be, sorts it, and returns its lines. A last line with no newline was cut
/// off, and is dropped. A file from any other sweep is refused, and left as it is.
Result<CsvRows> tidySweepFile(const std::string& file, const Sweep& sweep);

Status appendToSweepFile(const std::string& file, const std::string& line);

} // namespace populace::cli
