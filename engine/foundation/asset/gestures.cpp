#include "asset/gestures.h"

#include "core/encoding.h"
#include "core/text.h"

#include <fmt/core.h>

#include <set>

namespace populace {
namespace {

/// Lowers the case and joins the words, dropping any rig prefix and filler words.
std::string normalizedGestureName(std::string_view name) {
    static const std::set<std::string> fillers{"anim",  "animation", "behavior", "behaviour",
                                               "cycle", "gesture",   "loop"};
    const auto isSmall = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    const auto isCapital = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
    name.remove_prefix(name.find_last_of("|:") + 1);
    std::string normalized;
    while (!name.empty()) {
        auto end = std::ranges::find_if_not(name, isCapital);
        end = std::find_if_not(end, name.end(), isSmall);
        const std::string word = lowerCase({name.begin(), end});
        normalized += word.size() > 1 && !fillers.contains(word) ? word : "";
        name.remove_prefix(std::max<std::size_t>(word.size(), 1));
    }
    return normalized;
}

/// The name of the first gesture that means a stock motion, or nothing.
std::string firstGestureFor(const GestureTable& table, const std::string& stock) {
    const auto found = std::ranges::find(table.gestures, stock, &NamedGesture::stock);
    return found == table.gestures.end() ? "" : found->name;
}

} // namespace

std::string stockMotionFor(std::string_view name) {
    static const std::map<std::string, std::vector<std::string>> synonyms{
        {"wave", {"waving", "hello", "hallo", "hi", "hey", "greet", "goodbye", "bye"}},
        {"bow", {"bowing", "curtsy"}},
        {"clap", {"clapping", "applaud", "cheer"}},
        {"nod", {"nodding", "agree", "yes"}},
        {"point", {"pointing"}},
        {"speak", {"talk", "talking"}},
        {"kick", {"kicking"}},
        {stockWalk, {"walking"}},
        {stockStand, {"standing", "idle"}}};
    const std::string normalized = normalizedGestureName(name);
    for (const auto& [key, others] : synonyms) {
        if (normalized == key || std::ranges::count(others, normalized) > 0) {
            return key;
        }
    }
    return {};
}

GaitKind gaitKindOf(std::string_view name) {
    using enum GaitKind;
    static const std::map<std::string, GaitKind> kinds{
        {"walk", Walk},    {"walking", Walk}, {"run", Run},    {"running", Run},
        {"jog", Run},      {"sprint", Run},   {"trot", Run},   {"canter", Run},
        {"gallop", Run},   {"fly", Fly},      {"flying", Fly}, {"flap", Fly},
        {"flapping", Fly}, {"flight", Fly},   {"swim", Swim},  {"swimming", Swim}};
    const auto found = kinds.find(normalizedGestureName(name));
    return found == kinds.end() ? None : found->second;
}

NamedGesture& addGesture(GestureTable& table, std::string_view name) {
    const std::string stem(!name.empty() && isUtf8(name) ? name : "gesture");
    std::string distinct = stem;
    for (int copy = 2; std::ranges::count(table.gestures, distinct, &NamedGesture::name) > 0;
         ++copy) {
        distinct = fmt::format("{} {}", stem, copy);
    }
    return table.gestures.emplace_back(
        NamedGesture{.name = distinct, .stock = stockMotionFor(stem)});
}

void chooseGaits(GestureTable& table) {
    if (table.inMotion.empty()) {
        table.inMotion = firstGestureFor(table, stockWalk);
    }
    for (const NamedGesture& gesture : table.gestures) {
        if (table.inMotion.empty() && gaitKindOf(gesture.name) == GaitKind::Run) {
            table.inMotion = gesture.name;
        }
    }
    if (table.notInMotion.empty()) {
        table.notInMotion = firstGestureFor(table, stockStand);
    }
}

GestureTable gesturesOfClips(std::span<const Clip> clips) {
    GestureTable table;
    for (const Clip& clip : clips) {
        NamedGesture& gesture = addGesture(table, clip.name);
        gesture.clip = static_cast<int>(&clip - clips.data());
        if (clip.frames() == 1) {
            gesture.ending = NamedGesture::Ending::Holds;
        }
    }
    chooseGaits(table);
    for (NamedGesture& gesture : table.gestures) {
        if (gesture.name == table.inMotion || gesture.name == table.notInMotion) {
            gesture.ending = NamedGesture::Ending::Loops;
        }
    }
    return table;
}

const NamedGesture* findGesture(const GestureTable& table, std::string_view name) {
    auto found = std::ranges::find(table.gestures, name, &NamedGesture::name);
    if (found == table.gestures.end()) {
        found = std::ranges::find(table.gestures, name, &NamedGesture::stock);
    }
    return name.empty() || found == table.gestures.end() ? nullptr : &*found;
}

} // namespace populace
