#include "tools/casting.h"

#include "core/language.h"
#include "schema/lookup.h"
#include "world/entities.h"
#include "world/lineage.h"

namespace populace {
namespace {

struct Gait {
    std::string key;
    float usual = 0; ///< Leg's lengths a second.
    /// At which a clip of any name will do. An idle has none: a wave or a dance stays put too.
    std::optional<Range> speeds;
    std::vector<std::string> words;
};

const std::array<Gait, 3>& gaits() {
    static const std::array<Gait, 3> all{
        {{keyOf<&Animation::idle>(), 0, {}, {"idle", "stand", "relax", "breath"}},
         {keyOf<&Animation::walk>(), 1.6F, Range{0.6, 2.4}, {"walk"}},
         {keyOf<&Animation::run>(), 4, Range{2.4, 12}, {"run", "jog"}}}};
    return all;
}

Path routinePath() {
    return {keyOf<&Traits::routine, Agent>(), keyOf<&Routine::clip>()};
}

Path pathOf(const Gait& gait) {
    return {keyOf<&Traits::animation, Agent>(), gait.key};
}

bool takesAClip(const Property& property) {
    return std::ranges::count(property.refersTo, infoOf(Kind::Clip).key) > 0;
}

bool has(const Subject& subject, const Path& path) {
    return subject.own(path) != nullptr || subject.inherited(path) != nullptr;
}

std::optional<ClipUse> roleOf(const Subject& subject, const Catalogue& catalogue) {
    const Property& role = rowOf<&Traits::role, Agent>();
    const Value* played = subject.effective(role, {role.key});
    const Schema* members =
        played != nullptr ? catalogue.membersOf(role, std::get<Record>(*played)) : nullptr;
    const auto clip =
        members != nullptr ? std::ranges::find_if(*members, takesAClip) : Schema::const_iterator();
    return members != nullptr && clip != members->end()
               ? std::optional(ClipUse{say("Its role's performance"), {role.key, clip->key}})
               : std::nullopt;
}

/// The part in which it performs, if it does.
std::optional<ClipUse> performanceOf(const Subject& subject, const Catalogue& catalogue) {
    const Value* does = subject.effective(rowOf<&Routine::kind>(),
                                          {routinePath().front(), keyOf<&Routine::kind>()});
    return *does == Value(wordFor<&Routine::kind>(RoutineKind::Perform))
               ? ClipUse{{}, routinePath()}
               : roleOf(subject, catalogue);
}

/// The lower the better; none if it will not do.
std::optional<float> misfitOf(const Gait& gait, const std::string& id, const Mocap& mocap) {
    const bool named = std::ranges::any_of(gait.words, [&](const std::string& word) {
        return lowerCase(id).find(word) != std::string::npos;
    });
    if (!named &&
        (!gait.speeds || mocap.speed < gait.speeds->min || mocap.speed > gait.speeds->max)) {
        return std::nullopt;
    }
    // Of those that are named for it, the plainest name is the likeliest: "walk" before
    // "walk_back".
    return named ? static_cast<float>(id.size()) / 10 + std::abs(mocap.speed - gait.usual) / 10
                 : 100 + std::abs(mocap.speed - gait.usual);
}

} // namespace

std::vector<ClipUse> usesOf(const Subject& subject, const Catalogue& catalogue) {
    std::vector<ClipUse> parts{{say("A performance on the spot"), routinePath()}};
    if (const auto role = roleOf(subject, catalogue)) {
        parts.push_back(*role);
    }
    for (const Property& slot : Animation::schema()) {
        if (takesAClip(slot)) {
            parts.push_back({slot.label, {keyOf<&Traits::animation, Agent>(), slot.key}});
        }
    }
    return parts;
}

Transaction castClip(const World& world, Subject subject, const ClipUse& part,
                     const std::string& clip) {
    if (part.path == routinePath()) {
        subject.set({part.path.front(), keyOf<&Routine::kind>()},
                    wordFor<&Routine::kind>(RoutineKind::Perform));
    }
    subject.set(part.path, clip);
    return changeOf(world, {&subject, 1},
                    say("Give {} to {}", clip, idOf(world, subject.selection())));
}

std::vector<std::pair<std::string, std::vector<std::string>>> gaitsLacking(const World& world) {
    std::vector<std::pair<std::string, std::vector<std::string>>> lacking;
    for (const auto& [handle, record] : world.all(Kind::Species)) {
        const auto traits = resolve<Species>(heritageOf(world, record->text(idKey)));
        std::vector<std::string> words;
        for (const Gait& gait : gaits()) {
            if (!has(subjectOf(world, {handle}), pathOf(gait))) {
                words.push_back(midSentence(findProperty(Animation::schema(), gait.key)->label));
            }
        }
        if (!words.empty() && traits.body.travel == Travel::Walk &&
            traits.looks.form.value_or(Form::Humanoid) == Form::Humanoid) {
            lacking.emplace_back(record->text(idKey), words);
        }
    }
    return lacking;
}

Transaction castGaits(const World& world, Repertoire& repertoire, const std::string& species) {
    Subject subject = subjectOf(world, selectionOf(world, species).value());
    const SharedRecord before = subject.record();
    for (const Gait& gait : gaits()) {
        std::optional<std::pair<float, std::string>> best;
        for (const auto& [handle, record] : world.all(Kind::Clip)) {
            const std::string& id = record->text(idKey);
            const Mocap* mocap = repertoire.mocap(id);
            if (const auto misfit = mocap != nullptr ? misfitOf(gait, id, *mocap) : std::nullopt;
                misfit && (!best || *misfit < best->first)) {
                best = {*misfit, id};
            }
        }
        if (best && !has(subject, pathOf(gait))) {
            subject.set(pathOf(gait), best->second);
        }
    }
    return subject.record() == before
               ? Transaction()
               : changeOf(world, {&subject, 1}, say("Give {} captured gaits", species));
}

Selections performersWithoutClips(const World& world, const Catalogue& catalogue) {
    constexpr std::size_t mostAsked = 200;
    Selections agents;
    for (const auto& [handle, record] : world.all(Kind::Agent)) {
        if (agents.size() < mostAsked) {
            agents.push_back({handle});
        }
    }
    Selections performers;
    for (const Subject& subject : subjectsOf(world, agents)) {
        if (const auto part = performanceOf(subject, catalogue);
            part && !has(subject, part->path)) {
            performers.push_back(subject.selection());
        }
    }
    return performers;
}

Transaction castPerformers(const World& world, const Catalogue& catalogue,
                           std::span<const std::string> clips) {
    Subjects subjects =
        clips.empty() ? Subjects() : subjectsOf(world, performersWithoutClips(world, catalogue));
    for (std::size_t turn = 0; Subject & subject : subjects) {
        subject.set(performanceOf(subject, catalogue).value().path, clips[turn++ % clips.size()]);
    }
    return changeOf(world, subjects, say("Give the performers clips"));
}

} // namespace populace
