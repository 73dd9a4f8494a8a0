#include "sequence.h"

#include "core/language.h"

#include <utility>

namespace populace::minds {
namespace {

std::string stepName(const std::string& where, std::size_t index) {
    return where.empty() ? say("step {}", index + 1) : say("{}, step {}", where, index + 1);
}

} // namespace

Sequence::Sequence(std::span<const MindAction> actions, Tutor& tutor, const std::string& where,
                   OnFailure onFailure)
    : written_(actions.size()), onFailure_(onFailure) {
    std::string shape;
    std::vector<std::uint32_t> open;
    for (const MindAction& action : actions) {
        const auto index = static_cast<std::uint32_t>(lines_.size());
        const std::string name = stepName(where, index);
        const auto stray = [&](const std::string& fault) {
            tutor.complain(Severity::Error, name, fault);
            // A no-op that jumps to the next line.
            lines_.push_back({.verb = Verb::Else, .partner = index});
        };
        shape += static_cast<char>('a' + static_cast<int>(action.verb));
        const auto loops = static_cast<std::uint16_t>(std::ranges::count_if(
            open, [&](std::uint32_t line) { return lines_[line].verb == Verb::Repeat; }));
        if (!verbInfo(action.verb).isControlFlow()) {
            lines_.push_back({action.verb, tutor.task(action, name)});
        } else if (action.verb == Verb::End) {
            open.empty() ? stray(say("this 'end' has no 'if' or 'repeat' to close"))
                         : close(open, tutor, where);
        } else if (action.verb == Verb::Else) {
            if (open.empty() || lines_[open.back()].verb != Verb::If) {
                stray(say("this 'else' follows no 'if'"));
                continue;
            }
            lines_[std::exchange(open.back(), index)].partner = index;
            lines_.push_back({Verb::Else});
        } else if (action.verb == Verb::Repeat && loops == maxLoopDepth) {
            stray(say("loops nest at most {} deep", maxLoopDepth));
        } else {
            open.push_back(index);
            Line& line = lines_.emplace_back(
                Line{.verb = action.verb,
                     .times = static_cast<std::uint16_t>(action.times.value_or(0)),
                     .loop = loops});
            if (action.verb == Verb::If || !action.when.empty()) {
                line.condition = tutor.formula(action.when, expr::boolean, name);
            }
        }
    }
    while (!open.empty()) {
        close(open, tutor, where);
    }
    cursor_ = tutor.reserve<Cursor>(shape);
}

void Sequence::close(std::vector<std::uint32_t>& open, Tutor& tutor, const std::string& where) {
    const std::uint32_t start = open.back();
    open.pop_back();
    Line& opening = lines_[start];
    opening.partner = static_cast<std::uint32_t>(lines_.size());
    if (opening.verb == Verb::Repeat && opening.times == 0 && !takesTime(start, lines_.size())) {
        tutor.complain(
            Severity::Warning, stepName(where, start),
            say("this loop takes no time, so it goes round once in each tick; add a step "
                "such as a wait"));
    }
    lines_.push_back({.verb = Verb::End, .partner = start});
}

bool Sequence::takesTime(std::size_t from, std::size_t to) const {
    return std::ranges::any_of(std::span(lines_).subspan(from, to - from),
                               [](const Line& line) { return verbInfo(line.verb).takesTime(); });
}

bool Sequence::runControlStep(Self& self, Cursor& cursor) const {
    const Line& line = lines_[cursor.step];
    if (line.verb == Verb::End) {
        const Line& start = lines_[line.partner];
        const bool again = start.verb == Verb::Repeat &&
                           (start.times == 0 || ++cursor.rounds.at(start.loop) < start.times);
        if (start.verb == Verb::Repeat && !again) {
            cursor.rounds.at(start.loop) = 0;
        }
        cursor.step = again ? line.partner : cursor.step + 1;
        return again;
    }
    const bool enters = line.verb != Verb::Else && (!line.condition || self.holds(*line.condition));
    if (line.verb == Verb::Repeat && !enters) {
        cursor.rounds.at(line.loop) = 0;
    }
    cursor.step = (enters ? cursor.step : line.partner) + 1;
    return false;
}

Headway Sequence::run(Self& self) const {
    Cursor& cursor = self[cursor_];
    const float elapsed = static_cast<float>(cursor.ticks++) * self.tickSeconds;
    for (int turns = 0; cursor.step < lines_.size();) {
        const Line& line = lines_[cursor.step];
        self.situation = {.elapsed = elapsed, .failed = cursor.failed != 0};
        if (verbInfo(line.verb).isControlFlow()) {
            if (runControlStep(self, cursor) && ++turns > 1) {
                return Headway::Running;
            }
            continue;
        }
        const Headway headway = self.perform(line.task, cursor.effort);
        if (headway == Headway::Running) {
            return headway;
        }
        cursor.effort = {};
        if (verbInfo(line.verb).takesTime()) {
            cursor.failed = headway == Headway::Failed ? 1 : 0;
        }
        const bool stops = headway == Headway::Failed && onFailure_ == OnFailure::Stop;
        cursor.failed = stops ? 1 : cursor.failed;
        cursor.step = stops ? static_cast<std::uint32_t>(lines_.size()) : cursor.step + 1;
    }
    return cursor.failed != 0 ? Headway::Failed : Headway::Done;
}

std::string Sequence::report(Self& self, Thought& thought) const {
    const std::uint32_t step = self[cursor_].step;
    if (step >= written_) {
        return written_ == 0 ? say("with no steps") : say("with its steps done");
    }
    thought.step = static_cast<int>(step);
    const Line& line = lines_[step];
    return !verbInfo(line.verb).isControlFlow()
               ? say("at step {} of {}: {}", step + 1, written_, self.account(line.task))
               : say("at step {} of {}", step + 1, written_);
}

} // namespace populace::minds
