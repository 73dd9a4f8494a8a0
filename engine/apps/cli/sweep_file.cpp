#include "apps/cli/sweep_file.h"

#include "core/encoding.h"
#include "core/file.h"
#include "core/file_lock.h"
#include "core/language.h"
#include "core/text.h"

#include <fstream>

namespace populace::cli {
namespace {

Result<CsvRows> parseSweepRows(std::string_view text, const Sweep& sweep) {
    const auto otherSweep = [](int line) {
        return error(say("this is from another sweep; name another file, or remove this one"),
                     {line, 1});
    };
    const std::string header = sweep.header();
    if (!text.starts_with(header)) {
        return header.starts_with(text) ? Result<CsvRows>(CsvRows()) : otherSweep(1);
    }
    CsvRows lines;
    text.remove_prefix(header.size());
    for (int number = 2; text.find('\n') != text.npos; ++number) {
        const std::string_view line = text.substr(0, text.find('\n') + 1);
        text.remove_prefix(line.size());
        const auto run = static_cast<std::size_t>(
            std::clamp(parseNumber(line.substr(0, line.find(','))).value_or(0), 0.0, 1e9));
        if (run == 0 || run > sweep.runs() || !line.starts_with(sweep.keyOf(run))) {
            return otherSweep(number);
        }
        if (!line.ends_with(',' + sweep.fingerprint + '\n')) {
            return error(say("the world, its assets, the scenario or Populace has changed since "
                             "these rows were written; name another file, or remove this one"),
                         {number, 1});
        }
        lines[run] = line;
    }
    return lines;
}

} // namespace

Result<CsvRows> tidySweepFile(const std::string& file, const Sweep& sweep) {
    const auto lock = FileLock::acquire(file);
    if (!lock) {
        return lock.diagnostics();
    }
    std::error_code unknown;
    const auto stored = std::filesystem::exists(file, unknown) ? readFile(file) : std::string();
    const auto text = stored ? decodeText(*stored) : stored;
    auto lines = text ? parseSweepRows(*text, sweep) : text.diagnostics();
    if (!lines) {
        return inFile(lines.diagnostics(), file);
    }
    std::string sorted = sweep.header();
    for (const auto& [run, line] : *lines) {
        sorted += line;
    }
    const Status written = writeFile(file, sorted);
    return written ? std::move(lines) : written.diagnostics();
}

Status appendToSweepFile(const std::string& file, const std::string& line) {
    const auto lock = FileLock::acquire(file);
    if (lock && !(std::ofstream(file, std::ios::app) << line << std::flush)) {
        return inFile({error(say("cannot write it: {}", std::generic_category().message(errno)))},
                      file);
    }
    return {Done{}, lock.diagnostics()};
}

} // namespace populace::cli
