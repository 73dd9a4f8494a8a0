#include "apps/cli/csv_file.h"

#include "core/text.h"
#include "sim/state.h"

#include <fmt/format.h>

namespace populace::cli {
namespace {

std::string cellFor(Inhabitant one, const Roster& roster) {
    return one == nobody ? "" : csvCell(roster[one].id);
}

Diagnostic failure(const std::string& name, int code) {
    return {.message = "cannot write it: " + std::generic_category().message(code), .file = name};
}

} // namespace

Result<CsvFile> CsvFile::forTrace(const std::string& name) {
    return open(name, "time,id,x,y,z,heading,speed,mode,focus,action\n");
}

Result<CsvFile> CsvFile::forEvents(const std::string& name) {
    return open(name, "time,event,subject,other,x,z,amount,subject_y\n");
}

Result<CsvFile> CsvFile::open(const std::string& name, const char* header) {
    CsvFile csv;
    csv.name_ = name;
    csv.file_.reset(std::fopen(name.c_str(), "w"));
    if (!csv.file_) {
        return failure(name, errno);
    }
    csv.put(header);
    return csv;
}

void CsvFile::write(const Frame& frame, const Roster& roster) {
    std::string rows;
    for (Inhabitant one = 0; one < frame.figures.size(); ++one) {
        const Figure& figure = frame.figures[one];
        if (figure.mode != Mode::Absent) {
            const double heading = std::fmod(degrees(figure.heading) + 360.0, 360.0);
            fmt::format_to(
                std::back_inserter(rows), "{:.5f},{},{:.5f},{:.5f},{:.5f},{:.5f},{:.5f},{},{},{}\n",
                secondsAt(frame.tick), cellFor(one, roster), figure.position.x, figure.position.y,
                figure.position.z, heading, glm::length(figure.velocity), nameOf(figure.mode),
                cellFor(figure.focus, roster), nameOf(figure.action));
        }
    }
    put(rows);
}

void CsvFile::write(std::span<const Event> events, const State& state) {
    const Roster& roster = state.roster;
    for (const Event& event : events) {
        put(fmt::format("{:.5f},{},{},{},{:.5f},{:.5f},{:.5f},{:.5f}\n", secondsAt(event.tick),
                        nameOf(event.kind), cellFor(event.subject, roster),
                        cellFor(event.other, roster), event.place.x, event.place.y, event.amount,
                        state.kinematics[event.subject].position.y));
    }
}

void CsvFile::put(const std::string& text) {
    if (std::fwrite(text.data(), 1, text.size(), file_.get()) != text.size()) {
        errorCode_ = errno;
    }
}

Status CsvFile::close() {
    if (std::fclose(file_.release()) != 0) {
        errorCode_ = errno;
    }
    return errorCode_ == 0 ? Status(Done{}) : failure(name_, errorCode_);
}

} // namespace populace::cli
