#pragma once

#include "core/result.h"
#include "tick/frame.h"

#include <cstdio>

namespace populace {
struct State;
} // namespace populace

namespace populace::cli {

/// A CSV file that is written as a run goes.
class CsvFile {
public:
    static Result<CsvFile> forTrace(const std::string& name);
    static Result<CsvFile> forEvents(const std::string& name);

    void write(const State& state);
    void write(std::span<const Event> events, const State& state);
    /// Says whether everything reached the file.
    Status close();

private:
    static Result<CsvFile> open(const std::string& name, const char* header);
    void put(const std::string& text);

    std::string name_;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_{nullptr, std::fclose};
    int errorCode_ = 0;
};

} // namespace populace::cli
