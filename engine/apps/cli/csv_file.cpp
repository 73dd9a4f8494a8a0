#include "apps/cli/csv_file.h"

#include "core/text.h"
#include "sim/simulation.h"
#include "sim/street/street_reports.h"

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
    return open(name, "time,id,x,y,z,heading,speed,mode,focus,action,group,activity,stage\n");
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

void CsvFile::write(const State& state) {
    const Roster& roster = state.roster;
    std::string rows;
    for (Inhabitant one = 0; one < state.size(); ++one) {
        if (state.isPresent(one)) {
            const Figure figure = figureOf(state, one);
            const double heading = std::fmod(degrees(figure.heading) + 360.0, 360.0);
            fmt::format_to(std::back_inserter(rows),
                           "{:.5f},{},{:.5f},{:.5f},{:.5f},{:.5f},{:.5f},{},{},{},{},{},{}\n",
                           secondsAt(state.tick), cellFor(one, roster), figure.position.x,
                           figure.position.y, figure.position.z, heading,
                           glm::length(figure.velocity), nameOf(figure.mode),
                           cellFor(figure.focus, roster), nameOf(figure.action),
                           csvCell(groupIdOf(state, one)), csvCell(activityIdOf(state, one)),
                           stageNameOf(state, one));
        }
    }
    put(rows);
}

void CsvFile::write(std::span<const Event> events, const State& state) {
    const Roster& roster = state.roster;
    for (const Event& event : events) {
        const bool ofStream = event.subject == nobody;
        put(fmt::format("{:.5f},{},{},{},{:.5f},{:.5f},{:.5f},{:.5f}\n", secondsAt(event.tick),
                        nameOf(event.kind),
                        ofStream ? csvCell(event.stream) : cellFor(event.subject, roster),
                        cellFor(event.other, roster), event.place.x, event.place.y, event.amount,
                        ofStream ? 0 : state.kinematics[event.subject].position.y));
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
